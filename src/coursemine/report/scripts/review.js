// Marking concepts to keep or drop, and downloading the marks as concepts.csv.

const FORMULA = /^'*[=+\-@\t\r]/; // as in storage/table.py
const MARKS_KEY = `coursemine marks ${report.digest}`;

const REVIEW_FILTERS = {
  all_rows: () => true,
  key_concepts: TIERS.key_concepts,
  other_terms: TIERS.other_terms,
  candidates: ({ tier }) => tier === "candidate",
  marked: ({ status }) => status !== "",
};

function reviewView() {
  const field = searchField(say("search_concepts"), update);
  const filter = menu("show", REVIEW_FILTERS, update);
  const download = el("button.primary", { onclick: downloadSheet }, say("download_sheet"));
  const [count, results] = [resultCount(), el("div")];
  let found;

  function update() {
    found = search(concepts.filter(REVIEW_FILTERS[filter.value]), field.value, describeConcept);
    fill(
      results,
      longList(found, (concept) => reviewRow(concept, tally), 100),
    );
    tally();
  }
  function tally() {
    const marked = (mark) => concepts.filter(({ status }) => status === mark).length;
    const marks = say("tally", { keep: marked("keep"), drop: marked("drop") });
    count.textContent = `${say("n_concepts", { n: found.length })} · ${marks}`;
  }
  update();
  const toolbar = el("div.toolbar", field, filter, download);
  return el("section.review", el("p.about.muted", say("review_about")), toolbar, count, results);
}

function reviewRow(concept, onmark) {
  const buttons = ["keep", "drop"].map((value) => {
    const onclick = () => {
      setStatus(concept, concept.status === value ? "" : value);
      showStatus();
      onmark();
    };
    return el(
      `button.${value}`,
      { value, onclick, "aria-label": `${say(value)} ${concept.name}` },
      say(value),
    );
  });
  const name = el("h3", concept.tier === "candidate" ? concept.name : conceptLink(concept));
  const facts = el(
    "p.small.muted",
    el("span.badge", say(concept.tier)),
    " ",
    mentionCount(concept),
  );
  const row = el(
    "li.verdict",
    el("div", name, facts),
    el("p.small", concept.definition),
    el("div", buttons),
  );
  function showStatus() {
    row.dataset.status = concept.status;
    for (const button of buttons)
      button.setAttribute("aria-pressed", button.value === concept.status);
  }
  showStatus();
  return row;
}

function setStatus(concept, status) {
  concept.status = status;
  for (const hash of visited.keys()) if (hash !== "review") visited.delete(hash);
  for (const lecture of lectures) delete lecture.searchable;
  showSummary();
  withStorage((storage) =>
    storage.setItem(MARKS_KEY, JSON.stringify(concepts.map((c) => c.status))),
  );
}

function restoreMarks() {
  withStorage((storage) => {
    const marks = JSON.parse(storage.getItem(MARKS_KEY)) ?? [];
    marks.forEach((status, number) => (concepts[number].status = status));
  });
}

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A sandboxed frame or a private window may have none. Marks then last until the page closes.
  }
}

/** Every row goes out, also those dropped earlier: a missing row would count as deleted. */
function downloadSheet() {
  const column = header.indexOf("status");
  for (const { row, status } of concepts) sheetRows[row][column] = status;
  const lines = report.sheet.map((cells) => `${cells.map(csvCell).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  el("a", { href, download: "concepts.csv" }).click();
}

function csvCell(cell) {
  const text = typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : String(cell ?? "");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
