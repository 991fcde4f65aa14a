"""The ways to train a network. Each gives the one loop a loss, and keeps its own teachers."""

from coursemine.tagger.recipes.base import Recipe
from coursemine.tagger.recipes.bond import Bond
from coursemine.tagger.recipes.co import CoTraining
from coursemine.tagger.recipes.pul import PositiveUnlabelled
from coursemine.tagger.recipes.roster import Roster
from coursemine.tagger.settings import RecipeName

__all__ = ["RECIPES", "Recipe"]

# Recipes that share a class differ in their labels or their network.
RECIPES: dict[RecipeName, type[Recipe]] = {
    "auto": Recipe,
    "co": CoTraining,
    "pul": PositiveUnlabelled,
    "bond": Bond,
    "scdl": CoTraining,
    "roster": Roster,
    "supervised": Recipe,
    "flat": Recipe,
}
