// The list of lectures, and one lecture with its transcript.

const PARAGRAPHS_IN_A_PART = 300; // a lecture of three hours still fits in one
const CHIPS_IN_A_ROW = 10;
const MOST_RECURRING = 20;

function lecturesView() {
  return searchList(lectures, {
    label: say("search_lectures"),
    counted: "n_lectures",
    describe: ({ title, teaches }) => ({
      names: [title],
      text: teaches
        .filter(isShown)
        .map(({ name }) => name)
        .join("|"),
    }),
    draw: lectureRow,
  });
}

function lectureRow(lecture) {
  const keys = lecture.teaches.filter(isKey).sort((a, b) => a.row - b.row);
  const facts = [minutesOf(lecture), keys.length > 0 && say("n_key_concepts", { n: keys.length })];
  return el(
    "li",
    el("h3", lectureLink({ lecture })),
    el("p.small.muted", joined([lectureNumber(lecture), ...facts], " · ")),
    conceptChips(keys.slice(0, CHIPS_IN_A_ROW)),
  );
}

const minutesOf = ({ duration }) => duration && say("n_minutes", { n: Math.ceil(duration / 60) });
const lectureNumber = ({ index }) =>
  say("lecture_number", { n: index + 1, total: lectures.length });

function lectureView(parameters) {
  const lecture = lectures.find(({ id }) => id === parameters.get("id"));
  if (!lecture) return null;
  const target = parameters.has("at") ? Number(parameters.get("at")) : NaN;
  const paragraphs = (lecture.paragraphs ??= paragraphsOf(lecture));
  const parts = [];
  for (let first = 0; first < paragraphs.length; first += PARAGRAPHS_IN_A_PART) {
    parts.push(paragraphs.slice(first, first + PARAGRAPHS_IN_A_PART));
  }
  const part = lastUpTo(parts, target, startOfPart);
  const { video } = lecture;
  const untimedVideo = video && !lecture.duration && timeLink({ lecture, seconds: 0 });
  return el(
    "article.lecture",
    el(
      "header",
      el("h2.subject", lecture.title),
      el(
        "p.small.muted",
        joined([lectureNumber(lecture), minutesOf(lecture), untimedVideo], " · "),
      ),
    ),
    lectureConcepts(lecture),
    el(
      "div",
      partLinks(lecture, parts, part),
      transcript(lecture, parts[part] ?? [], target),
      partLinks(lecture, parts, part),
      neighbourLinks(lecture),
    ),
  );
}

const startOfPart = (paragraphs) => paragraphs[0][0];

function lectureConcepts(lecture) {
  const taught = lecture.teaches.filter(isKey);
  const counts = new Map();
  for (const { concept } of lecture.mentions) {
    if (isKey(concept) && concept.taught?.lecture !== lecture) {
      counts.set(concept, (counts.get(concept) ?? 0) + 1);
    }
  }
  const recurring = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  const jump = ({ name, taught: place }) => el("a", { href: lectureAddress(place) }, name);
  return el(
    "aside",
    taught.length > 0 && [
      el("h3", say("taught_in_lecture")),
      el("div.chips.warm", taught.map(jump)),
    ],
    counts.size > 0 &&
      el(
        "div.recurring",
        el("h3", say("recurring")),
        conceptChips(recurring.slice(0, MOST_RECURRING)),
      ),
  );
}

function partLinks(lecture, parts, part) {
  const link = (other, text) =>
    other
      ? el("a", { href: lectureAddress({ lecture, offset: startOfPart(other) }) }, text)
      : el("span");
  const label = el("span.muted", say("part", { n: part + 1, total: parts.length }));
  const links = [link(parts[part - 1], say("previous")), label, link(parts[part + 1], say("next"))];
  return parts.length > 1 && el("nav.pager.small", links);
}

function neighbourLinks({ index }) {
  const [before, after] = [lectures[index - 1], lectures[index + 1]];
  return el(
    "nav.pager.screen-only",
    { "aria-label": say("lectures") },
    el("span", before && ["← ", lectureLink({ lecture: before })]),
    el("span", after && [lectureLink({ lecture: after }), " →"]),
  );
}
