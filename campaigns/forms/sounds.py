from typing import IO

from django import forms
from django.utils.translation import gettext as _

from campaigns.forms.media import MediaField
from campaigns.media import sounds
from campaigns.media.containers import Damaged
from campaigns.media.sound_files import Unplayable
from campaigns.media.uploads import Media

MOST_MEGABYTES = 20


class SoundField(MediaField):
    # Not "audio/*", which offers MIDI and WMA. iOS greys out what is not named by its extension.
    widget = forms.FileInput({"accept": ".mp3,.ogg,.oga,.opus,.m4a,.wav,.flac"})

    @property
    def most_megabytes(self) -> int:
        return MOST_MEGABYTES

    def convert(self, file: IO[bytes]) -> Media:
        try:
            return sounds.prepare(file.read())
        except Damaged as error:
            message = _("That is not an MP3, Ogg, M4A, WAV or FLAC sound file, or it is damaged.")
            raise forms.ValidationError(message) from error
        except Unplayable as error:
            message = _(
                "Browsers cannot all play this file's encoding ({codec}). Convert it to MP3."
            )
            raise forms.ValidationError(message.format(codec=error)) from error
