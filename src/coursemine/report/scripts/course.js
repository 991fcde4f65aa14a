// The course that packing.py wrote, with its numbers turned into references.

const report = embedded("report");
const { lectures, questions } = report;
const [header, ...sheetRows] = report.sheet;
const readingOn = new Map(report.reading);

for (const lecture of lectures) {
  lecture.toUnits = unitCounter(lecture.text);
  lecture.cueOffsets = lecture.cueOffsets.map(lecture.toUnits);
}

const conceptInRow = sheetRows.map((cells, row) => {
  const cell = (column) => cells[header.indexOf(column)];
  return {
    row,
    name: cell("concept"),
    aliases: cell("aliases").split("; ").filter(Boolean),
    tier: cell("tier"),
    count: cell("mentions"),
    definition: cell("definition"),
    status: cell("status"),
    taught: unpackPlace(report.taught[row]),
    mentions: [],
  };
});

/** Best first. A row that was dropped before the page was written is only there to download. */
const concepts = conceptInRow.filter(({ status }) => status !== "drop");
const conceptNamed = new Map(concepts.map((concept) => [concept.name, concept]));

let courseLength = 0;
lectures.forEach((lecture, index) => {
  Object.assign(lecture, { index, start: courseLength, teaches: [] });
  courseLength += lecture.text.length;
  lecture.mentions = unpackMentions(lecture);
  for (const mention of lecture.mentions) mention.concept.mentions.push(mention);
});
for (const concept of inTeachingOrder(concepts)) concept.taught?.lecture.teaches.push(concept);
for (const question of questions) {
  // A question has a time but no offset, so in untimed text its answer knows the place better.
  const [own, answers] = [unpackPlace(question.taught), conceptNamed.get(question.answer)?.taught];
  question.taught = own?.seconds === null && answers?.lecture === own.lecture ? answers : own;
}

/** From an offset in code points to one in UTF-16 units, of which an emoji takes two. */
function unitCounter(text) {
  const wide = [...text.matchAll(/[\ud800-\udbff]/g)].map(({ index }, before) => index - before);
  return (offset) => (wide[0] < offset ? offset + lastUpTo(wide, offset - 1) + 1 : offset);
}

function unpackPlace(packed) {
  if (!packed) return null;
  const [number, offset, seconds] = packed;
  const lecture = lectures[number];
  const start = offset === null ? offsetAt(lecture, seconds ?? 0) : lecture.toUnits(offset);
  return { lecture, offset: start, seconds };
}

function unpackMentions(lecture) {
  const { spans, toUnits } = lecture;
  const mentions = [];
  for (let at = 0; at < spans.length; at += 3) {
    const concept = conceptInRow[spans[at + 2]];
    mentions.push({ lecture, offset: toUnits(spans[at]), end: toUnits(spans[at + 1]), concept });
  }
  return mentions.sort((a, b) => a.offset - b.offset);
}

/** Whether students see a concept. A mark made in the review takes effect at once. */
const isShown = (concept) => concept.tier !== "candidate" && concept.status !== "drop";
const isKey = (concept) => concept.tier === "key" && isShown(concept);

const describeConcept = ({ name, aliases, definition }) => ({
  names: [name, ...aliases],
  text: [name, definition].join("|"),
});

/** How far through the course a place lies, from 0 to 1. */
function positionOf({ lecture, offset }) {
  return (lecture.start + offset) / (courseLength || 1);
}

function inTeachingOrder(some) {
  const position = ({ taught }) => (taught ? positionOf(taught) : 2);
  return [...some].sort((a, b) => position(a) - position(b));
}

/** When the cue that holds `offset` starts; null for untimed text. */
function secondsAt(lecture, offset) {
  return lecture.cueSeconds[lastUpTo(lecture.cueOffsets, offset)] ?? null;
}

function offsetAt(lecture, seconds) {
  return lecture.cueOffsets[lastUpTo(lecture.cueSeconds, seconds)] ?? 0;
}

/** The index of the last of some sorted items whose value is at most `limit`, or else 0. */
function lastUpTo(items, limit, valueOf = (item) => item) {
  let [low, high] = [0, items.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (valueOf(items[middle]) <= limit) low = middle;
    else high = middle;
  }
  return low;
}

/** The mention with which a concept is taught: the first from that place on. */
function teachingMention(concept) {
  const { taught, mentions } = concept;
  const isThere = ({ lecture, end }) => lecture === taught.lecture && end > taught.offset;
  return (concept.teachingMention ??= taught && mentions.find(isThere));
}

/** `offset`, moved back if it would cut an emoji or a rare Chinese character in two. */
function wholeCharacter(text, offset) {
  return /[\udc00-\udfff]/.test(text[offset] ?? "") ? offset - 1 : offset;
}
