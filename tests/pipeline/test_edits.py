"""A person's edits to concepts.csv survive reruns."""

import shutil

import pytest

from coursemine import CoursemineError, extract, load_glossary

NEW_LECTURE = (
    "A glacier is a river of ice that creeps downhill. The glacier grinds the crust, "
    "and the glacier melts. The mantle rises again under a melting glacier."
)


@pytest.fixture
def out(lectures, tmp_path):
    extract(lectures, tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def sheet(out, sheet_at):
    return sheet_at(out / "concepts.csv")


@pytest.fixture
def rerun(lectures, out, sheet_at):
    """Run with a lecture added, then once more, which must change nothing."""

    def run():
        (lectures / "6 Ice.txt").write_text(NEW_LECTURE)
        glossary = extract(lectures, out)
        assert extract(lectures, out) == glossary == load_glossary(out)
        return glossary, sheet_at(out / "concepts.csv")

    return run


def mentioned(glossary):
    return {mention.concept for mention in glossary.mentions}


def test_a_score_in_scientific_notation_still_identifies_its_row(sheet, out):
    sheet["lithosphere"]["concept"] = "rigid shell"
    for row in sheet.rows:
        row["score"] = f"{float(row['score']):.3E}"
    sheet.save()
    (edit,) = load_glossary(out).edits
    assert (edit.subject, edit.name) == ("lithosphere", "rigid shell")


@pytest.mark.parametrize(
    "saved_as",
    [{}, {"encoding": "cp1252", "delimiter": ";"}, {"encoding": "utf-16", "delimiter": "\t"}],
)
def test_every_kind_of_edit_survives_a_spreadsheet_and_new_lectures(sheet, rerun, saved_as):
    sheet["mantle"]["status"] = "Drop"
    sheet["toffee"]["status"] = " KEEP"
    sheet["crust"]["definition"] = "=The planet’s skin; thin, “brittle”."
    sheet["lithosphere"]["concept"] = "rigid shell"
    sheet["magma"]["aliases"] = "molten rock"
    sheet["lava"]["Week"] = "3"
    sheet.rows.remove(sheet["caldera"])
    sheet.rows.append({"concept": "Moho", "definition": "Where the crust ends."})
    for row in sheet.rows[:-1]:
        row["score"] = f"{float(row['score']):.2f}".replace(".", ",")
        row["time"] = "12:01:00 AM"
    sheet.rows.sort(key=lambda row: row["concept"])
    sheet.save(**saved_as)

    glossary, after = rerun()
    assert after["mantle"]["status"] == after["caldera"]["status"] == "drop"
    assert not {"mantle", "caldera", "molten rock"} & mentioned(glossary)
    assert (after["toffee"]["status"], after["toffee"]["tier"]) == ("keep", "key")
    assert after["crust"]["definition"] == "'=The planet’s skin; thin, “brittle”."
    assert "lithosphere" not in after and "molten rock" not in after
    assert after["rigid shell"]["aliases"] == "lithosphere"
    assert after["rigid shell"]["mentions"] == sheet["rigid shell"]["mentions"]
    merged = int(sheet["magma"]["mentions"]) + int(sheet["molten rock"]["mentions"])
    assert int(after["magma"]["mentions"]) == merged
    assert after["lava"]["Week"] == "3"
    assert (after["Moho"]["tier"], after["Moho"]["definition"]) == ("key", "Where the crust ends.")
    assert after["glacier"]["status"] == ""
    assert len(glossary.edits) == 8


def test_an_untouched_sheet_saved_again_is_no_edit(sheet, rerun):
    sheet.save(delimiter=";")
    assert rerun()[0].edits == ()


def test_a_new_row_is_found_in_the_lectures(sheet, rerun):
    sheet.rows.append({"concept": "river of ice"})
    sheet.save()
    _, after = rerun()
    assert (after["river of ice"]["mentions"], after["river of ice"]["lecture"]) == ("1", "6 Ice")


def test_edits_can_be_taken_back(sheet, rerun):
    sheet["mantle"]["status"] = "drop"
    sheet["magma"]["aliases"] = "lava"
    sheet["crust"]["concept"] = "skin"
    sheet.save()
    _, edited = rerun()
    edited["mantle"]["status"] = edited["magma"]["aliases"] = ""
    edited["skin"]["concept"] = "crust"
    edited.save()
    glossary, after = rerun()
    assert {"mantle", "lava", "crust"} <= mentioned(glossary)
    assert "skin" not in after


def test_an_edit_outlives_the_lecture_that_it_was_about(lectures, out, sheet, sheet_at, tmp_path):
    sheet["caldera"].update(status="drop")
    sheet["stratovolcano"].update(definition="A steep cone.")
    sheet.save()
    (volcanoes,) = lectures.glob("4*")
    volcanoes.rename(tmp_path / volcanoes.name)
    extract(lectures, out)
    (tmp_path / volcanoes.name).rename(volcanoes)
    extract(lectures, out)
    after = sheet_at(sheet.path)
    assert (after["caldera"]["status"], after["stratovolcano"]["definition"]) == (
        "drop",
        "A steep cone.",
    )


def test_a_sheet_from_before_the_last_run_drops_nothing_new(sheet, rerun):
    rerun()
    sheet["mantle"]["status"] = "drop"
    sheet.save()
    glossary, after = rerun()
    assert [edit.subject for edit in glossary.edits] == ["mantle"]
    assert after["glacier"]["status"] == ""


def test_a_sheet_copied_to_a_new_folder_brings_its_edits(lectures, sheet, tmp_path, sheet_at):
    sheet["mantle"]["status"] = "drop"
    sheet["crust"]["definition"] = "The skin."
    sheet["lithosphere"]["concept"] = "rigid shell"
    sheet.save()
    (tmp_path / "new").mkdir()
    shutil.copy(sheet.path, tmp_path / "new")
    extract(lectures, tmp_path / "new")
    after = sheet_at(tmp_path / "new" / "concepts.csv")
    assert (after["mantle"]["status"], after["crust"]["definition"]) == ("drop", "The skin.")
    assert after["rigid shell"]["aliases"] == "lithosphere"


def test_deleting_the_sheet_keeps_the_stored_edits(sheet, rerun):
    sheet["mantle"]["status"] = "drop"
    sheet.save()
    rerun()
    sheet.path.unlink()
    assert rerun()[1]["mantle"]["status"] == "drop"


def test_loading_sees_edits_that_no_run_has(out, sheet):
    sheet["mantle"]["status"] = "drop"
    sheet.save()
    assert "mantle" not in mentioned(load_glossary(out))


def test_an_unknown_status_names_its_line_and_loses_nothing(lectures, out, sheet, contents):
    sheet.rows[2]["status"] = "maybe"
    sheet.save()
    before = contents(out)
    with pytest.raises(
        CoursemineError, match=r"line 4: the status is 'maybe'\. Write keep or drop"
    ):
        extract(lectures, out)
    assert contents(out) == before


def test_a_sheet_saved_during_a_run_is_not_overwritten(lectures, out, sheet, sheet_at, monkeypatch):
    sheet["mantle"]["status"] = "drop"
    monkeypatch.setattr("coursemine.pipeline.extract.write_report", lambda *_, **__: sheet.save())
    with pytest.raises(CoursemineError, match="saved during this run"):
        extract(lectures, out, top=5)
    assert sheet_at(sheet.path)["mantle"]["status"] == "drop"


@pytest.fixture
def edit(lectures, out, sheet_at):
    """Change cells of the current sheet, given by concept, and run again."""

    def run(**changes):
        sheet = sheet_at(out / "concepts.csv")
        for row, cells in [(sheet[concept], cells) for concept, cells in changes.items()]:
            row.update(cells)
        sheet.save()
        extract(lectures, out)
        return sheet_at(sheet.path)

    return run


@pytest.mark.parametrize(("renamed", "kept"), [("mantle", "magma"), ("magma", "mantle")])
def test_renaming_a_row_to_anothers_name_merges_them(edit, renamed, kept):
    edit(**{kept: {"definition": "Mine."}})
    edit(**{renamed: {"concept": kept}})
    after = edit(lava={"status": "drop"})
    assert renamed not in after
    assert [after[kept][c] for c in ("aliases", "definition", "status")] == [renamed, "Mine.", ""]


def test_a_new_row_with_a_known_name_adds_to_that_row(sheet, rerun):
    sheet.rows.insert(0, {"concept": "Crust", "definition": "The skin."})
    sheet.save()
    assert rerun()[1]["crust"]["definition"] == "The skin."


def test_a_merged_row_takes_later_edits(edit):
    edit(lava={"definition": "Old."}, magma={"aliases": "lava"})
    merged = edit(magma={"definition": "New.", "tier": "term"})["magma"]
    assert (merged["definition"], merged["tier"]) == ("New.", "term")
    assert edit(magma={"status": "keep"})["magma"]["tier"] == "key"
    assert "lava" not in edit(magma={"status": "drop"})


def test_a_sheet_that_stays_open_across_runs_has_the_last_word(lectures, out, sheet, sheet_at):
    sheet["magma"]["aliases"], sheet["crust"]["concept"] = "lava", "crsut"
    sheet.rows.append({"concept": "Moho"})
    sheet.save()
    extract(lectures, out)
    sheet["magma"]["aliases"], sheet["crsut"]["concept"] = "", "crust"
    sheet.save()
    extract(lectures, out)
    after = sheet_at(sheet.path)
    assert "lava" in after and "crust" in after and after["Moho"]["status"] == "keep"


def test_a_sheet_too_old_to_recognise_drops_nothing(lectures, out, sheet, caplog):
    for number in range(4):
        (lectures / f"{6 + number}.txt").write_text(NEW_LECTURE * 30)
        extract(lectures, out)
    sheet["mantle"]["status"] = "drop"
    sheet.save()
    glossary = extract(lectures, out)
    assert [c.name for c in glossary.concepts if c.status] == ["mantle"]
    assert "not from a recent run" in caplog.text


def test_characters_lost_to_an_encoding_are_no_edit(example, tmp_path):
    lectures, path = example / "zh" / "lectures", tmp_path / "concepts.csv"
    extract(lectures, tmp_path)
    text = path.read_text(encoding="utf-8-sig")
    path.write_text(text.replace("幔", "?"), encoding="utf-8")
    assert extract(lectures, tmp_path).edits == ()
    path.write_bytes(text.encode("cp1252", "replace"))
    with pytest.raises(CoursemineError, match="Save it again as CSV UTF-8"):
        extract(lectures, tmp_path)
