// Links to a concept, to a place in a transcript and to a moment of a video.

const conceptAddress = (concept) => address("concept", { name: concept.name });
const conceptLink = (concept) => el("a", { href: conceptAddress(concept) }, concept.name);
const conceptChips = (some) => el("div.chips", some.map(conceptLink));

function lectureAddress({ lecture, offset }) {
  return address(
    "lecture",
    offset === undefined ? { id: lecture.id } : { id: lecture.id, at: offset },
  );
}

const lectureLink = (place) => el("a", { href: lectureAddress(place) }, place.lecture.title);

/** A place's time, which opens the video if there is one, and else the transcript. */
function timeLink(place) {
  const { lecture } = place;
  const seconds = place.seconds ?? secondsAt(lecture, place.offset);
  if (seconds === null) return null;
  const time = clock(seconds);
  if (!lecture.video) {
    return el("a.time", { href: lectureAddress(place), title: say("read_from", { time }) }, time);
  }
  const href = lecture.video.replace("{seconds}", seconds);
  const onclick = (event) => {
    if (/^https?:/i.test(href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    play(lecture.title, href, event.currentTarget);
  };
  const title = say("play_from", { time });
  return el("a.time.plays", { href, title, target: "_blank", rel: "noopener", onclick }, time);
}

function taughtLine(place, label = say("taught_in")) {
  return place && el("p.small.muted", label, " ", lectureLink(place), " ", timeLink(place));
}

/** A drop-down list of some lectures, whose value is a lecture's index, or empty for all. */
function lectureFilter(some, onchange) {
  const options = [["", say("all_lectures")], ...some.map(({ index, title }) => [index, title])];
  return Object.assign(dropDown(say("lecture"), options, onchange), { hidden: some.length < 2 });
}
