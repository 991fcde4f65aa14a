// A catalogue: its concepts with the courses that teach them, and its courses.

const CHIPS_IN_A_ROW = 8;
const COURSES_NAMED = 3;

// A course's `concepts` are triples of numbers: a name, a lecture's title, and seconds or null.
const { courses, names, conceptOfName } = embedded("catalogue");

/** Each concept's spellings, its number of courses and the first of those; widely taught first. */
function gatherConcepts() {
  const gathered = [];
  conceptOfName.forEach((id, number) => {
    (gathered[id] ??= { id, names: [], count: 0, first: [], last: null }).names.push(names[number]);
  });
  for (const course of courses) {
    for (let triple = 0; triple < course.concepts.length; triple += 3) {
      const concept = gathered[conceptOfName[course.concepts[triple]]];
      if (concept.last === course) continue;
      concept.last = course;
      if (concept.count++ < COURSES_NAMED) concept.first.push(course.name);
    }
  }
  return gathered.sort((a, b) => b.count - a.count);
}

/** Where a concept is taught, starting with the courses that rank it highest. */
function lessonsOn({ id }) {
  const lessons = [];
  for (const course of courses) {
    for (let triple = 0; triple < course.concepts.length; triple += 3) {
      if (conceptOfName[course.concepts[triple]] !== id) continue;
      lessons.push({ course, triple });
      break;
    }
  }
  return lessons.sort((a, b) => a.triple - b.triple);
}

const conceptInCourse = (course, name) => course.link + address("concept", { name });

function conceptRow(concept) {
  const preview = concept.first.join(say("comma")) + (concept.count > COURSES_NAMED ? "…" : "");
  const summary = el(
    "summary",
    el("h3", concept.names[0]),
    el("span.badge", say("n_courses", { n: concept.count })),
    el("span.preview.small.muted", preview),
  );
  const ontoggle = ({ target }) => {
    if (target.children.length === 1) target.append(longList(lessonsOn(concept), lessonRow, 20));
  };
  return el("li", el("details", { ontoggle }, summary));
}

function lessonRow({ course, triple }) {
  const [name, title, seconds] = course.concepts.slice(triple, triple + 3);
  return el(
    "li.lesson",
    el("a", { href: conceptInCourse(course, names[name]) }, course.name),
    el(
      "span.small.muted",
      joined([course.titles[title], seconds !== null && clock(seconds)], " · "),
    ),
  );
}

function courseRow(course) {
  const best = course.concepts.slice(0, CHIPS_IN_A_ROW * 3).filter((_, index) => index % 3 === 0);
  const chip = (name) => el("a", { href: conceptInCourse(course, names[name]) }, names[name]);
  const facts = [
    WORDS[course.language],
    say("n_lectures", { n: course.lectures }),
    say("n_key_concepts", { n: course.concepts.length / 3 }),
  ];
  return el(
    "li",
    el("h3", el("a", { href: course.link }, course.name)),
    el("p.small.muted", joined(facts, " · ")),
    el("div.chips", best.map(chip)),
  );
}

const concepts = gatherConcepts();
document.querySelector(".masthead p").textContent = [
  say("n_courses", { n: courses.length }),
  say("n_concepts", { n: concepts.length }),
].join(" · ");

startRouter({
  concepts: () =>
    searchList(concepts, {
      label: say("search_catalogue"),
      counted: "n_concepts",
      describe: (concept) => concept,
      draw: conceptRow,
    }),
  courses: () =>
    searchList(courses, {
      label: say("search_courses"),
      counted: "n_courses",
      describe: ({ name }) => ({ names: [name] }),
      draw: courseRow,
    }),
  failures: () => fromTemplate("failures-view"),
});
