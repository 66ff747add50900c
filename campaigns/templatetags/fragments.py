from dataclasses import dataclass

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

register = template.Library()


@register.tag
def remember(parser: Parser, token: Token) -> template.Node:
    """`{% remember KEY… while VALUE… %}` keeps a rendering for each key, while the values hold.

    It lasts no longer than the campaign's memo, so the values are what a scene can change. Every
    viewer shares it: if the body depends on who is looking, the key must say so.
    """
    words = token.split_contents()[1:]
    split = words.index("while")
    keys, values = (
        [*map(parser.compile_filter, part)] for part in (words[:split], words[split + 1 :])
    )
    body = parser.parse(("endremember",))
    parser.delete_first_token()
    return _Remembered(body, keys, values)


@dataclass(eq=False)
class _Remembered(template.Node):
    nodelist: NodeList
    keys: list[FilterExpression]
    values: list[FilterExpression]

    def render(self, context: template.Context) -> str:
        fragments = context["fragments"]
        key = (self, get_language(), *(each.resolve(context) for each in self.keys))
        values = [each.resolve(context) for each in self.values]
        if key not in fragments or fragments[key][0] != values:
            fragments[key] = values, self.nodelist.render(context)
        html: str = fragments[key][1]
        return html
