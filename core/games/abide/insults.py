"""What offenders are called: two Victorian themes and two modern, one to each computer player."""

PARLOUR = (
    "you cur", "you cad", "you bounder", "you rapscallion", "you popinjay", "you ninny",
    "you scoundrel", "you fopdoodle", "you mooncalf", "you rotter", "you gadabout",
    "you flapdoodle", "you tepid crumpet", "you saucebox", "you jackanapes", "you damp doily",
)  # fmt: skip
DOCKSIDE = (
    "you barnacle", "you landlubber", "you scallywag", "you stowaway", "you old kipper",
    "you limpet", "you blaggard", "you mudlark", "you leaky dinghy", "you winkle",
    "you knave", "you ship's biscuit", "you soggy bosun", "you whelk", "you varlet",
    "you loose plank",
)  # fmt: skip
OFFICE = (
    "you reply-all", "you pop-up", "you low battery", "you paper jam", "you typo",
    "you weak signal", "you dial-up modem", "you cookie banner", "you lost dongle",
    "you pocket dial", "you autocorrect", "you hold music", "you frozen screen",
    "you captcha", "you muted mic", "you loading bar",
)  # fmt: skip
BRUNCH = (
    "you decaf", "you limp kale", "you paper straw", "you hard avocado", "you cold latte",
    "you rice cake", "you influencer", "you flat seltzer", "you gas station sushi",
    "you selfie stick", "you spoiler", "you middle seat", "you plain bagel",
    "you side salad", "you podcast", "you soggy wrap",
)  # fmt: skip

THEMES = (PARLOUR, DOCKSIDE, OFFICE, BRUNCH)
