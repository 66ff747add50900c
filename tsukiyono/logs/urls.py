from django.urls import path

from tsukiyono.logs import views

campaign_patterns = [
    path("journal/", views.journal, name="journal"),
    path("journal/before/<slug:before>/", views.journal, name="journal-older"),
    path("journal/export/", views.export, name="journal-export"),
    path("journal/recap/", views.recap, name="recap"),
    path("journal/book/", views.book, name="book"),
]
