// The glossary: a searchable list of concepts, key ones first.

const COLLATOR = new Intl.Collator(LANGUAGE, { numeric: true });
const TIERS = {
  key_concepts: ({ tier }) => tier === "key",
  other_terms: ({ tier }) => tier === "term",
  all_terms: () => true,
};
const ORDERS = {
  by_rank: (some) => some,
  by_teaching: inTeachingOrder,
  by_name: (some) => [...some].sort((a, b) => COLLATOR.compare(a.name, b.name)),
};

function glossaryView() {
  const shown = concepts.filter(isShown);
  const keyFirst = [...shown.filter(isKey), ...shown.filter((concept) => !isKey(concept))];
  const field = searchField(say("search_glossary"), update);
  const tier = menu("show", TIERS, update);
  const lecture = lectureFilter(
    lectures.filter(({ teaches }) => teaches.some(isShown)),
    update,
  );
  const order = menu("order", ORDERS, update);
  const [count, results] = [resultCount(), el("div")];

  function update() {
    const isInLecture = ({ taught }) =>
      !lecture.value || taught?.lecture === lectures[lecture.value];
    const ordered = ORDERS[order.value](keyFirst.filter(isInLecture));
    const found = search(ordered, field.value, describeConcept);
    // Someone who looks a word up does not know its tier.
    const listed = field.value.trim() ? found : found.filter(TIERS[tier.value]);
    const others = tier.value === "key_concepts" ? found.length - listed.length : 0;
    const nothing = say(field.value ? "no_match" : "no_concepts");
    count.textContent = listed.length ? say("n_concepts", { n: listed.length }) : nothing;
    fill(
      results,
      longList(listed, glossaryEntry),
      others > 0 &&
        el("button.more.others", { onclick: showOthers }, say("show_other_terms", { n: others })),
    );
  }
  function showOthers() {
    tier.value = "other_terms";
    update();
    tier.focus();
  }
  update();
  return el("section", el("div.toolbar", field, tier, lecture, order), count, results);
}

function glossaryEntry(concept) {
  return el(
    "li.entry",
    el("div", el("h3", conceptLink(concept), " ", tierBadge(concept)), aliasLine(concept)),
    el(
      "div",
      concept.definition && el("p.definition", concept.definition),
      taughtLine(concept.taught),
    ),
    el("div.spread", strip(concept), el("p.small.muted", mentionCount(concept))),
  );
}

const tierBadge = ({ tier }) => tier !== "key" && el("span.badge", say(tier));
const mentionCount = (concept) => say("n_mentions", { n: concept.count });

function aliasLine({ aliases }) {
  return (
    aliases.length > 0 && el("p.small.muted", say("also", { names: aliases.join(say("comma")) }))
  );
}
