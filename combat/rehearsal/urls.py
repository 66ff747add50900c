from django.urls import path

from combat.rehearsal import views

campaign_patterns = [
    path("scenarios/<slug:key>/rehearsal/", views.rehearsal, name="rehearsal"),
    path("scenarios/<slug:key>/rehearsal/batch/", views.batch, name="rehearsal-batch"),
]
