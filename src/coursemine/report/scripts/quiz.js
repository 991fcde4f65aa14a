// The quiz, taken in rounds. Each question counts once, when it is checked.

const ROUND_SIZE = 10;

function quizView() {
  const dropped = concepts.filter(({ status }) => status === "drop");
  const spellings = new Set(dropped.flatMap(({ name, aliases }) => [name, ...aliases]).map(fold));
  const askable = questions.map((question) => without(spellings, question)).filter(Boolean);
  const lectureOf = (question) => question.taught?.lecture;
  const covered = new Set(askable.map(lectureOf));
  const lecture = lectureFilter(
    lectures.filter((one) => covered.has(one)),
    restart,
  );
  const [total, round] = [el("span.muted"), el("div")];
  const score = el("p", { role: "status" });
  let asked, results;

  function restart() {
    start(askable.filter((one) => !lecture.value || lectureOf(one) === lectures[lecture.value]));
  }
  function start(some) {
    [asked, results] = [some, new Map()];
    total.textContent = say("n_questions", { n: asked.length });
    showRound(0);
  }
  function showRound(first) {
    const last = first + ROUND_SIZE;
    const missed = () => asked.filter((question) => results.get(question) === false);
    const retry = action("button", "retry_missed", () => start(missed()));
    function update() {
      const [answered, wrong] = [results.size, missed().length];
      score.textContent = answered ? say("score", { right: answered - wrong, answered }) : "";
      retry.hidden = !wrong;
    }
    const cards = asked.slice(first, last).map((question, number) =>
      questionCard(question, first + number + 1, (isRight) => {
        results.set(question, isRight);
        update();
      }),
    );
    const onward =
      last < asked.length
        ? action("button.primary", "next_questions", () => showRound(last))
        : action("button", "start_again", restart);
    fill(round, cards, el("div.toolbar", onward, retry, score));
    update();
  }
  function action(selector, words, change) {
    const onclick = () => {
      change();
      round.scrollIntoView();
      round.querySelector("input, select")?.focus({ preventScroll: true });
    };
    return el(selector, { onclick }, say(words));
  }
  restart();
  return el("section.quiz", el("div.toolbar", lecture, total), round);
}

/** A question without the concepts dropped in the review; null if too little is left. */
function without(dropped, question) {
  const stays = (term) => !dropped.has(fold(term));
  const pairs = question.pairs.filter(([, term]) => stays(term));
  const distractors = question.distractors.filter(stays);
  const isAskable = pairs.length > 1 || (stays(question.answer) && distractors.length > 0);
  return isAskable ? { ...question, pairs, distractors } : null;
}

function questionCard(question, number, record) {
  const { fields, mark } = question.pairs.length ? matching(question) : multipleChoice(question);
  const stem = question.stem
    .split(report.gap)
    .flatMap((words, index) => [
      index > 0 && el("span.gap", el("span.unseen", say("blank"))),
      words,
    ]);
  const label = el("span.number.small.muted", say("question_number", { n: number }));
  const fieldset = el("fieldset", el("legend", label, stem), fields);
  const check = el("button", say("check"));
  function onsubmit(event) {
    event.preventDefault();
    const isRight = mark();
    const verdict = [el("strong", say(isRight ? "right" : "wrong")), " "];
    if (!isRight && question.answer) verdict.push(say("answer_is", { answer: question.answer }));
    const feedback = el(
      `div.feedback.${isRight ? "right" : "wrong"}`,
      { tabindex: "-1" },
      el("p", verdict),
      sources(question),
    );
    check.replaceWith(feedback);
    feedback.focus();
    fieldset.disabled = true;
    record(isRight);
  }
  return el("form.question.card", { onsubmit }, fieldset, check);
}

/** Links to where the answers are taught, and whatever else the feedback says. */
function sources({ pairs, taught, feedback, remark }) {
  const places = pairs.map(([, term]) => conceptNamed.get(term)?.taught);
  if (places.length && places.every(Boolean)) {
    return pairs.map(([, term], number) => taughtLine(places[number], `${term}:`));
  }
  if (!taught) return el("p.small", feedback);
  return [taughtLine(taught), remark && el("p.small", remark)];
}

function multipleChoice({ answer, distractors }) {
  const choices = shuffled([answer, ...distractors]).map((text) => {
    const input = el("input", { type: "radio", name: "choice", required: "" });
    return { text, input, field: el("label.choice", input, el("span", text)) };
  });
  function mark() {
    for (const { text, input, field } of choices) {
      if (text === answer || input.checked)
        field.classList.add(text === answer ? "right" : "wrong");
    }
    return choices.some(({ text, input }) => input.checked && text === answer);
  }
  return {
    fields: el(
      "div.choices",
      choices.map(({ field }) => field),
    ),
    mark,
  };
}

function matching({ pairs }) {
  const terms = shuffled(pairs.map(([, term]) => term));
  const options = [["", say("choose")], ...terms.map((term) => [term, term])];
  const rows = pairs.map(([description, term]) => {
    const select = Object.assign(dropDown(description, options), { required: true });
    return { term, select, field: el("label.pair", el("span", description), select) };
  });
  function mark() {
    for (const { term, select, field } of rows) {
      field.classList.add(select.value === term ? "right" : "wrong");
      if (select.value !== term) field.append(el("span.small", say("answer_is", { answer: term })));
    }
    return rows.every(({ term, select }) => select.value === term);
  }
  const onPaper = el("p.printed-terms", terms.join(" · "));
  return { fields: [onPaper, rows.map(({ field }) => field)], mark };
}

function shuffled(items) {
  const draws = items.map((item) => [Math.random(), item]);
  return draws.sort(([a], [b]) => a - b).map(([, item]) => item);
}
