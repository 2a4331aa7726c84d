"""The texts that the user is shown to check or to mend, and what becomes of their answers."""

from typing import Any

from ...analysis.checks.draw import draw
from ...display.page.encoding import encode_aspect
from ...errors import UserError
from ...utils.terminal import printable
from ..project.categories import Answers, Categories
from ..project.checks import Ledger, read_ledger, store_check, store_draw, undo_check
from .learning import Results
from .workspace import Workspace

# A text with the model's evidence, and the answers that the screen starts from.
Card = dict[str, Any]


def next_card(workspace: Workspace, revisiting: bool) -> Card | None:
    """It goes by the last results that there are, so it never waits for the model to learn.

    `revisiting` first goes through the earlier checks that lack an answer on a newer category.
    """
    with workspace.lock:
        results, ledger = workspace.require_results(), read_ledger(workspace.database)
        if revisiting and (earlier := incomplete(ledger, results.categories)):
            return _card_of_draw(results, ledger, earlier[0])
        if ledger.waiting is None:
            for drawn in draw(results.pool, results.scores.complaint, list(ledger.draws.values())):
                store_draw(workspace.database, drawn, results.reviews.exports[-1].id)
            ledger = read_ledger(workspace.database)
    return None if ledger.waiting is None else _card_of_draw(results, ledger, ledger.waiting)


def incomplete(ledger: Ledger, categories: Categories) -> list[int]:
    """The draws that were checked before a category was added. One that was skipped since is not offered again."""
    skipped = {check.draw for check in ledger.standing if check.answers is None}
    counted = ledger.counted(categories)
    return [id_ for id_, answers in counted.items() if len(answers) < len(categories.ids) and id_ not in skipped]


def card_of_review(workspace: Workspace, place: int) -> Card:
    results = workspace.require_results()
    return _card(results, read_ledger(workspace.database), _checkable(results, place))


def check_draw(workspace: Workspace, id_: int, answers: Answers | None) -> int:
    """None skips it."""
    with workspace.changing():
        if (drawn := read_ledger(workspace.database).draws.get(id_)) is None:
            raise UserError("The reviews have changed since this text was drawn. Reload the page.")
        return store_check(
            workspace.database, id_, workspace.reviews.rows[drawn.place].text, _known(workspace, answers)
        )


def mend(workspace: Workspace, place: int, answers: Answers) -> int:
    with workspace.changing():
        results = workspace.require_results()
        text = results.reviews.rows[_checkable(results, place)].text
        return store_check(workspace.database, None, text, _known(workspace, answers))


def undo(workspace: Workspace, id_: int) -> Card | None:
    """Gives the text back, if it was a drawn one."""
    with workspace.changing():
        undo_check(workspace.database, id_)
        results, ledger = workspace.results, read_ledger(workspace.database)
    drawn = [check.draw for check in ledger.checks if check.id == id_ and check.draw in ledger.draws]
    return _card_of_draw(results, ledger, drawn[0]) if results and drawn and drawn[0] else None


def _known(workspace: Workspace, answers: Answers | None) -> Answers | None:
    if answers is not None and not (answers and answers.keys() <= workspace.categories.ever.keys()):
        raise UserError("Those answers are not about this project's categories. Reload the page.")
    return answers


def _checkable(results: Results, place: int) -> int:
    """The place that stands for all the copies of this one's text."""
    rows = results.reviews.rows
    if not 0 <= place < len(rows) or (found := results.pool.place_of(rows[place].text)) is None:
        raise UserError("That review is not among those that were analysed. Reload the page.")
    return found


def _card_of_draw(results: Results, ledger: Ledger, id_: int) -> Card:
    card, categories = _card(results, ledger, ledger.draws[id_].place), results.categories
    undone = [check.answers for check in ledger.checks if check.draw == id_ and check.is_undone and check.answers]
    answered = ledger.counted(categories).get(id_, {})
    return card | {
        "draw": id_,
        "answers": card["answers"] | categories.answered(undone[-1] if undone else {}),
        "asked": [category for category in categories.ids if category not in answered] or categories.ids,
    }


def _card(results: Results, ledger: Ledger, place: int) -> Card:
    categories = results.categories
    (explanation,) = results.texts.explanations(results.model, [place], with_attention=False)
    text, aspects = explanation.prediction.text, explanation.prediction.mentions
    numbers = {name: number for number, name in enumerate(results.model.answered_categories)}
    by_model = {categories.ids[numbers[aspect.category]]: aspect.verdict for aspect in aspects}
    return {
        "place": place,
        "text": printable(text),
        "categories": [{"id": id_, "name": printable(categories.ever[id_].name)} for id_ in categories.ids],
        "aspects": [encode_aspect(aspect, numbers) for aspect in aspects],
        "answers": dict.fromkeys(categories.ids) | by_model | ledger.said(categories).get(text, {}),
        "asked": categories.ids,
    }
