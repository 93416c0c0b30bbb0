"""What the Frenemy may say, in four themes: parlour, dockside, office and brunch."""

INSULTS = (
    (
        "Your shoes are stupid", "Your hat is a cry for help", "Your cravat has given up",
        "Your waltz alarms the horses", "Your tea is mostly puddle", "Your gloves are on backwards",
        "Your poems rhyme by accident", "Your umbrella is smug",
    ),
    (
        "Your knots are just tangles", "Your parrot prefers me", "Your socks smell of low tide",
        "Your map is upside down", "Your shanties scare the fish", "Your boat is a bathtub",
        "Your coat is mostly gull", "Your anchor floats",
    ),
    (
        "Your ringtone is a crime", "Your font is Comic Sans", "Your slides have sound effects",
        "Your inbox needs a lifeguard", "Your mug is not funny", "Your chair squeaks in shame",
        "Your lanyard is too long", "Your jokes are still loading",
    ),
    (
        "Your toast is always damp", "Your playlist is all intros", "Your houseplant wants out",
        "Your scarf is trying too hard", "Your smoothie is just soup", "Your tote bag is a liar",
        "Your pancakes are oblong", "Your sunglasses are on loan",
    ),
)  # fmt: skip
COMPLIMENTS = (
    (
        "Your shoes are cool", "Your hat deserves a statue", "Your bow is the talk of town",
        "Your scones end wars", "Your penmanship is a joy", "Your waistcoat is a triumph",
        "Your manners shame the duke", "Your garden applauds you",
    ),
    (
        "Your knots are works of art", "Your whistle calms storms", "Your boots are shipshape",
        "Dolphins speak well of you", "Your compass points to you", "Your chowder is legend",
        "Lighthouses look up to you", "Your wave makes waves",
    ),
    (
        "Your spreadsheets sing", "Your meetings end early", "Printers obey you",
        "Your emails spark joy", "Your battery is always full", "Your desk is a sanctuary",
        "Your puns deserve a raise", "Your stapler is majestic",
    ),
    (
        "Your avocado is always ripe", "Your playlist has no skips", "Dogs cross roads to meet you",
        "Your waffles have depth", "Your jacket has a fan club", "Your sourdough adores you",
        "Your hair has its own breeze", "Your socks are visionary",
    ),
)  # fmt: skip
