from django.utils.translation import gettext_lazy as _

EVENTS = {
    "scenery_taken_back": _("The scene picture {name} was taken back."),
    "kept": _("{name} was kept in a prepared scenario."),
}

REFUSALS = {
    "handout_on_the_shelf": _(
        "{name} has been shown, and is on its readers' shelf. To delete it, take it back first."
    ),
    "picture_on_the_shelf": _(
        "This is the picture of the handout {name}, which is on the shelf of game session "
        "{session}. Take it off that handout first."
    ),
}
