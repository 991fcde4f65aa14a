// A small player for media files, which stays open while one moves between views.

let player;

/** Play `href`, whose fragment gives the time. Closing returns the focus to `opener`. */
function play(title, href, opener) {
  player?.remove();
  const video = el("video", { src: href, controls: "", autoplay: "", playsinline: "" });
  video.addEventListener("error", () => {
    const file = el("a", { href, target: "_blank" }, say("open_file"));
    video.replaceWith(el("p.small", { role: "alert" }, say("cannot_play"), " ", file));
  });
  const close = () => {
    player.remove();
    opener.focus({ preventScroll: true });
  };
  const closer = el("button", { onclick: close, "aria-label": say("close") }, "×");
  player = el(
    "aside.player.screen-only",
    { "aria-label": say("video"), onkeydown: (event) => event.key === "Escape" && close() },
    el("header", el("span.small", title), closer),
    video,
  );
  document.body.append(player);
  closer.focus();
}
