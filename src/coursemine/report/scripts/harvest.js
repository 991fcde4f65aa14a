// Filter the ranking, and save the ticked titles for `harvest --off-topic`.

const earlier = JSON.parse(document.getElementById("off-topic").textContent);
const download = document.getElementById("download");
const ticked = () => [...document.querySelectorAll(".ranking :checked")].map((box) => box.value);

document.getElementById("filter").addEventListener("input", ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const row of document.querySelectorAll(".ranking li")) {
    row.hidden = !row.querySelector("div").textContent.toLowerCase().includes(wanted);
  }
});

document.addEventListener("change", () => {
  download.disabled = ticked().length === 0;
});

download.addEventListener("click", () => {
  const lines = [...new Set([...earlier, ...ticked()])].map((title) => `${title}\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "text/plain" }));
  link.download = "off-topic.txt";
  link.click();
});
