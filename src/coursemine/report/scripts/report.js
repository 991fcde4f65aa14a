// Opening the report.

function showSummary() {
  const facts = [
    say("n_lectures", { n: lectures.length }),
    say("n_key_concepts", { n: concepts.filter(isKey).length }),
  ];
  document.querySelector(".masthead p").textContent = facts.join(" · ");
}

document.body.style.setProperty("--bands", lectureBands());
restoreMarks();
showSummary();
startRouter(
  {
    glossary: glossaryView,
    concept: conceptView,
    lectures: lecturesView,
    lecture: lectureView,
    map: mapView,
    quiz: quizView,
    downloads: () => fromTemplate("downloads-view"),
    review: reviewView,
  },
  { concept: "glossary", lecture: "lectures" },
);
