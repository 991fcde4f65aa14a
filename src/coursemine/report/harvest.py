"""The harvest page: the ranking with its reasons, the score curve and the map."""

from pathlib import Path
from typing import Any

from coursemine.corpus.overview import Overview
from coursemine.course.videos import is_web_address
from coursemine.report.page import render

_PLOT = {"left": 46, "right": 470, "top": 14, "bottom": 322}  # in a box of 480 by 360


def write_harvest_page(path: Path, overview: Overview, language: str) -> None:
    """`language` is that of the articles. The page's own words are Chinese or English."""
    words = _WORDS["zh" if language == "zh" else "en"]
    render(
        path,
        "harvest.html",
        language=language,
        title=words["title"],
        say=words,
        overview=overview,
        curve=_curve(overview),
        plot=_PLOT,
        is_web_address=is_web_address,
    )


def _curve(overview: Overview) -> dict[str, Any] | None:
    """The score curve in the picture's own coordinates."""
    if len(overview.curve) < 2:
        return None
    last = overview.curve[-1][0]
    highest, lowest = overview.curve[0][1], overview.curve[-1][1]

    def x(rank: int) -> float:
        share = (min(max(rank, 1), last) - 1) / (last - 1)
        return round(_PLOT["left"] + share * (_PLOT["right"] - _PLOT["left"]), 1)

    def y(score: float) -> float:
        share = (highest - score) / ((highest - lowest) or 1)
        return round(_PLOT["top"] + share * (_PLOT["bottom"] - _PLOT["top"]), 1)

    return {
        "line": " ".join(f"{x(rank)},{y(score)}" for rank, score in overview.curve),
        "end": x(overview.size),
        "suggested": x(overview.suggested),
        "highest": highest,
        "lowest": lowest,
        "last": last,
    }


_WORDS = {
    "en": {
        "title": "Subject corpus",
        "summary": "{:,} of {:,} articles, chosen by the method “{}”. Seeds: {:,}.",
        "keywords": "What the seeds are about",
        "curve": "Score by rank",
        "curve_note": "The shaded part was harvested. The subject seems to end at the dashed "
        "line, after {:,} articles.",
        "map": "Map",
        "map_note": "Similar texts lie close together (t-SNE of a sample). Point at a mark for "
        "its title.",
        "seed": "seed",
        "harvest": "harvested",
        "rest": "the rest",
        "ranking": "Ranking",
        "first": "These are the first {:,}; corpus.jsonl has them all.",
        "beyond": "The next in line, not harvested",
        "search": "Filter the list",
        "why": "Why: ",
        "near": "nearest seed: ",
        "off_topic": "off topic",
        "download": "Download off-topic.txt",
        "again": "Tick what is off topic, download the list, and harvest again with",
    },
    "zh": {
        "title": "学科语料",
        "summary": "共 {1:,} 篇文章，以“{2}”方法选出 {0:,} 篇。种子：{3:,} 篇。",
        "keywords": "种子的关键词",
        "curve": "得分与排名",
        "curve_note": "阴影部分已收入语料。学科的边界大约在虚线处，即第 {:,} 篇。",
        "map": "分布图",
        "map_note": "相似的文章彼此靠近（抽样后的 t-SNE）。指向一个点可以看到标题。",
        "seed": "种子",
        "harvest": "已收入",
        "rest": "其余",
        "ranking": "排名",
        "first": "这里列出前 {:,} 篇，全部文章见 corpus.jsonl。",
        "beyond": "紧随其后、未收入的文章",
        "search": "筛选列表",
        "why": "依据：",
        "near": "最接近的种子：",
        "off_topic": "离题",
        "download": "下载 off-topic.txt",
        "again": "勾选离题的文章，下载列表，再次收集时加上",
    },
}
