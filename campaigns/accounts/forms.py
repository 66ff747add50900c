from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import TextField
from campaigns.models import User
from campaigns.models.columns import NAME_LENGTH


class NameForm(forms.Form):
    name = TextField(
        label=_("Your name"),
        max_length=NAME_LENGTH,
        help_text=_("What the others at the table call you."),
        widget=forms.TextInput({"autofocus": True}),
    )


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That sign-in name and password do not match."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Sign-in name")

    def clean_username(self) -> str:
        return User.normalize_username(self.cleaned_data["username"])


class PasswordForm(forms.Form):
    username = forms.CharField(
        label=_("Sign-in name"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label=_("New password"),
        strip=False,
        max_length=200,
        help_text=_("At least 8 characters."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data, initial={"username": user.username})
        self.user = user

    def clean_username(self) -> str:
        username = User.normalize_username(self.cleaned_data["username"])
        self.fields["username"].run_validators(username)  # Normalising can make it longer.
        if User.objects.filter(username=username).exclude(pk=self.user.pk).exists():
            raise forms.ValidationError(_("Someone else has that sign-in name."))
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, self.user)
        return password
