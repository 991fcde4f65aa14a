// The course that glossary.py packed, with its numbers turned into references.

const report = embedded("report");
const { lectures, questions } = report;

/** Every row of concepts.csv that was not dropped when the page was written, best first. */
const concepts = report.concepts.filter(Boolean);
const conceptNamed = new Map(concepts.map((concept) => [concept.name, concept]));

report.concepts.forEach((concept, row) => concept && Object.assign(concept, { row, mentions: [] }));

let courseLength = 0;
lectures.forEach((lecture, index) => {
  Object.assign(lecture, { index, start: courseLength, teaches: [] });
  courseLength += lecture.text.length;
  lecture.mentions = lecture.spans.map(([offset, end, row]) => {
    const mention = { lecture, offset, end, concept: report.concepts[row] };
    mention.concept.mentions.push(mention);
    return mention;
  });
});

for (const { taught } of [...concepts, ...questions]) {
  if (!taught) continue;
  taught.lecture = lectures[taught.lecture];
  taught.offset ??= offsetAt(taught.lecture, taught.seconds ?? 0);
}
for (const concept of inTeachingOrder(concepts)) concept.taught?.lecture.teaches.push(concept);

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
