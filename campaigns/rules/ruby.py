"""How ruby is written, wherever people write prose: ｜改札鋏《かいさつばさみ》."""

# The bar and its base are one word, unlike `attack | 《Skill》`.
RUBY = r"[|｜](?!\s)[^|｜《》\n]{1,50}(?<!\s)《[^《》\n]{1,50}》"


def base_and_reading(ruby: str) -> list[str]:
    return ruby[1:-1].split("《")
