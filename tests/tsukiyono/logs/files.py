"""The log as a member downloads it, and what is said on a page of it."""

from django.http import HttpResponse

FORMATS = ["html", "text", "ccfolia"]


def download(who, name, **query):
    """The file, read to its end."""
    response = who.get(who.url(name), query)
    assert response["Content-Disposition"].startswith("attachment")
    return HttpResponse(response.getvalue(), headers=response.headers)


def export(who, shape, **query):
    return download(who, "journal-export", format=shape, **query)


def said(page):
    return [each.get_text() for each in page.select(".e-said")]
