"""What offenders are called: two Victorian themes and two modern, one to each computer player."""

PARLOUR = (
    "you cur", "you cad", "you bounder", "you rascal", "you popinjay", "you ninny",
    "you scoundrel", "you fopdoodle", "you mooncalf", "you rotter", "you gadabout",
    "you flapdoodle", "you crumpet", "you saucebox", "you jackanapes", "you doily",
)  # fmt: skip
DOCKSIDE = (
    "you barnacle", "you landlubber", "you scallywag", "you stowaway", "you old kipper",
    "you limpet", "you blaggard", "you mudlark", "you dinghy", "you winkle",
    "you knave", "you hardtack", "you sea slug", "you whelk", "you varlet",
    "you plank",
)  # fmt: skip
OFFICE = (
    "you reply-all", "you pop-up", "you low battery", "you paper jam", "you typo",
    "you lag spike", "you dial-up", "you spam", "you dongle",
    "you printer", "you bad wifi", "you hold music", "you glitch",
    "you captcha", "you muted mic", "you dead link",
)  # fmt: skip
BRUNCH = (
    "you decaf", "you limp kale", "you oat milk", "you avocado", "you cold latte",
    "you rice cake", "you influencer", "you flat soda", "you old sushi",
    "you hashtag", "you spoiler", "you fad diet", "you bagel",
    "you side salad", "you podcast", "you soggy wrap",
)  # fmt: skip

THEMES = (PARLOUR, DOCKSIDE, OFFICE, BRUNCH)
