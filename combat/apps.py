from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from campaigns.journal import cards, wording
        from campaigns.journal.acts import settling_steps
        from campaigns.live.regions import registry
        from combat import phrases, regions
        from combat.chat import phrases as chat_phrases
        from combat.memory import diaries, notes
        from combat.memory.volumes import VOLUMES
        from combat.memory.whos_who import people
        from combat.memory.whos_who import phrases as whos_who_phrases
        from combat.pc_handouts import phrases as pc_handout_phrases
        from combat.pc_handouts.volume import VOLUME as COMING_NEXT
        from combat.script import phrases as script_phrases
        from combat.script.playing import phrases as playing_phrases
        from combat.stage.art.wardrobe import show_the_stage
        from combat.stage.shelf import phrases as shelf_phrases
        from combat.story.cards import step_of
        from combat.table.asking import phrases as asking_phrases
        from combat.table.autoplay import phrases as autoplay_phrases
        from combat.table.commands.game_sessions import require_no_seat_since
        from combat.table.commands.staging import settle
        from sheets.intersession.commands import reopening_checks

        wording.register(phrases.EVENTS, phrases.REFUSALS, phrases.TERMS)
        wording.register(chat_phrases.EVENTS, chat_phrases.REFUSALS, chat_phrases.TERMS)
        wording.register(shelf_phrases.EVENTS, shelf_phrases.REFUSALS, {})
        wording.register({}, script_phrases.REFUSALS, script_phrases.TERMS)
        wording.register(asking_phrases.EVENTS, asking_phrases.REFUSALS, asking_phrases.TERMS)
        wording.register(pc_handout_phrases.EVENTS, pc_handout_phrases.REFUSALS, {})
        wording.register(whos_who_phrases.EVENTS, whos_who_phrases.REFUSALS, {})
        wording.register(playing_phrases.EVENTS, playing_phrases.REFUSALS, {})
        wording.register(autoplay_phrases.EVENTS, autoplay_phrases.REFUSALS, {})
        VOLUMES.extend((people.VOLUME, notes.VOLUME, diaries.VOLUME, COMING_NEXT))
        registry.update(regions.REGIONS)
        cards.step_finders.append(step_of)
        settling_steps.extend((settle, show_the_stage))
        reopening_checks.append(require_no_seat_since)
