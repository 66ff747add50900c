import re

from django import template

register = template.Library()


@register.filter(is_safe=True)
def for_scene(html: str, number: int) -> str:
    """Point buttons that were rendered for scene 0 at this one, so that one rendering serves many.

    Users' text has its quotes escaped, so it cannot match.
    """
    return re.sub(r'(hx-post="[^"]*/scenes/)0/', rf"\g<1>{number}/", html)
