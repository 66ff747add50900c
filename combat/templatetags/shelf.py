from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.journal.speakers import Speaker
from campaigns.media import faces
from combat.models import Handout
from combat.stage.atmosphere.ambience import LIGHTS, backdrop_url, upload_url
from combat.stage.shelf.history import Scenery, Setting

register = template.Library()


@register.simple_tag(takes_context=True)
def picture_of(context: Context, shown: Handout | Scenery) -> SafeString:
    """A page links to its pictures, where an exported `document` holds them."""
    if document := context.get("document"):
        return SafeString(document.picture(shown.picture, shown.name))
    values = {"campaign": context["campaign"], "handout": shown}
    return render_to_string("combat/handouts/picture.html", values)


@register.simple_tag(takes_context=True)
def view_of(context: Context, setting: Setting) -> SafeString:
    """What stood behind the cast. The hour is not remembered, so ours are shown at dusk."""
    if setting.picture:
        url = upload_url(context["campaign"], setting.picture.key)
    else:
        url = backdrop_url(setting.backdrop, LIGHTS.index("dusk"))
    return format_html('<img class="view" src="{}" alt="" loading="lazy">', url)


@register.simple_tag(takes_context=True)
def face_of(context: Context, npc: Speaker) -> SafeString:
    if document := context.get("document"):
        return SafeString(document.face(npc))
    return faces.of_speaker(context["campaign"].key, npc)
