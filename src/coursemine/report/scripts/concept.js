// One concept: its definition, where it is taught, further reading and every mention.

const CONTEXT_LENGTH = LANGUAGE === "zh" ? 28 : 80;

function conceptView(parameters) {
  const concept = conceptNamed.get(parameters.get("name"));
  if (!concept || !isShown(concept)) return null;
  const { mentions } = concept;
  const reading = readingOn.get(concept.name) ?? [];
  return el(
    "article.concept",
    el("header", el("h2.subject", concept.name), " ", tierBadge(concept)),
    aliasLine(concept),
    concept.definition && el("blockquote.definition", concept.definition),
    taughtLine(concept.taught),
    el("figure", axis(), strip(concept), legend()),
    reading.length > 0 && [
      el("h2", say("further_reading")),
      el("div.cards", reading.map(readingCard)),
    ],
    el("h2", say("every_mention"), " ", el("span.badge", NUMBERS.format(mentions.length))),
    longList(
      [...mentions.keys()],
      (number) => mentionRow(mentions[number], mentions[number - 1]),
      100,
    ),
  );
}

function readingCard({ title, url, excerpt, licence }) {
  const link = url && el("a", { href: url, target: "_blank", rel: "noopener" }, title, " ↗");
  return el(
    "div.card",
    el("h3", link || title),
    el("p.small", excerpt),
    el("p.small.muted", licence),
  );
}

function mentionRow(mention, previous) {
  const { lecture, offset, end } = mention;
  const [before, after] = context(lecture.text, offset, end);
  const word = el("mark", lecture.text.slice(offset, end));
  const quote = el(
    "a.quote",
    { href: lectureAddress(mention), title: say("in_context") },
    before,
    word,
    after,
  );
  const isTaught = mention === teachingMention(mention.concept);
  return el(
    "li.mention",
    previous?.lecture !== lecture && el("h3", lectureLink({ lecture })),
    el(
      "div.timed",
      timeLink(mention),
      el("p", quote, " ", isTaught && el("span.badge.warm", say("taught_here"))),
    ),
  );
}

/** The words around a mention: to the ends of its sentence if they are near, or else a few. */
function context(text, start, end) {
  const from = wholeCharacter(text, Math.max(start - CONTEXT_LENGTH, 0));
  const to = wholeCharacter(text, Math.min(end + CONTEXT_LENGTH, text.length));
  const [before, after] = [text.slice(from, start), text.slice(end, to)];
  const opening = before.match(/^.*(?:[.?!]\s|[。？！]|\n\n)(.*)$/s)?.[1];
  const closing = after.match(/^.*?(?:[.?!](?=\s)|[。？！]|\n\n)/s)?.[0];
  return [
    opening ?? (from ? `…${before.replace(/^[!-~]*\s/, "")}` : before),
    closing ?? (to < text.length ? `${after.replace(/\s[!-~]*$/, "")}…` : after),
  ];
}
