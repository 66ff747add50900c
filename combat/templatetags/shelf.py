from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from combat.models import Handout
from combat.stage.shelf.history import Scenery

register = template.Library()


@register.simple_tag(takes_context=True)
def picture_of(context: Context, shown: Handout | Scenery) -> SafeString:
    """A page links to its pictures, where an exported `document` holds them."""
    if document := context.get("document"):
        return SafeString(document.picture(shown.picture, shown.name))
    values = {"campaign": context["campaign"], "handout": shown}
    return render_to_string("combat/handout_picture.html", values)
