"""What the Frenemy may say, in four themes: parlour, dockside, office and brunch."""

from facedown import phrase

INSULTS = (
    (
        phrase("Your shoes are stupid"),
        phrase("Your hat is a cry for help"),
        phrase("Your cravat has given up"),
        phrase("Your waltz alarms the horses"),
        phrase("Your tea is mostly puddle"),
        phrase("Your gloves are on backwards"),
        phrase("Your poems rhyme by accident"),
        phrase("Your umbrella is smug"),
    ),
    (
        phrase("Your knots are just tangles"),
        phrase("Your parrot prefers me"),
        phrase("Your socks smell of low tide"),
        phrase("Your map is upside down"),
        phrase("Your shanties scare the fish"),
        phrase("Your boat is a bathtub"),
        phrase("Your coat is mostly gull"),
        phrase("Your anchor floats"),
    ),
    (
        phrase("Your ringtone is a crime"),
        phrase("Your font is Comic Sans"),
        phrase("Your slides have sound effects"),
        phrase("Your inbox needs a lifeguard"),
        phrase("Your mug is not funny"),
        phrase("Your chair squeaks in shame"),
        phrase("Your lanyard is too long"),
        phrase("Your jokes are still loading"),
    ),
    (
        phrase("Your toast is always damp"),
        phrase("Your playlist is all intros"),
        phrase("Your houseplant wants out"),
        phrase("Your scarf is trying too hard"),
        phrase("Your smoothie is just soup"),
        phrase("Your tote bag is a liar"),
        phrase("Your pancakes are oblong"),
        phrase("Your sunglasses are on loan"),
    ),
)
COMPLIMENTS = (
    (
        phrase("Your shoes are cool"),
        phrase("Your hat deserves a statue"),
        phrase("Your bow is the talk of town"),
        phrase("Your scones end wars"),
        phrase("Your penmanship is a joy"),
        phrase("Your waistcoat is a triumph"),
        phrase("Your manners shame the duke"),
        phrase("Your garden applauds you"),
    ),
    (
        phrase("Your knots are works of art"),
        phrase("Your whistle calms storms"),
        phrase("Your boots are shipshape"),
        phrase("Dolphins speak well of you"),
        phrase("Your compass points to you"),
        phrase("Your chowder is legend"),
        phrase("Lighthouses look up to you"),
        phrase("Your wave makes waves"),
    ),
    (
        phrase("Your spreadsheets sing"),
        phrase("Your meetings end early"),
        phrase("Printers obey you"),
        phrase("Your emails spark joy"),
        phrase("Your battery is always full"),
        phrase("Your desk is a sanctuary"),
        phrase("Your puns deserve a raise"),
        phrase("Your stapler is majestic"),
    ),
    (
        phrase("Your avocado is always ripe"),
        phrase("Your playlist has no skips"),
        phrase("Dogs cross roads to meet you"),
        phrase("Your waffles have depth"),
        phrase("Your jacket has a fan club"),
        phrase("Your sourdough adores you"),
        phrase("Your hair has its own breeze"),
        phrase("Your socks are visionary"),
    ),
)
GENTLE = (
    (
        phrase("Your shoelace is undone"),
        phrase("Your socks don't quite match"),
        phrase("Your hat is a little wonky"),
        phrase("Your tea has gone cold"),
        phrase("Your pencil needs sharpening"),
        phrase("Your umbrella is inside out"),
        phrase("Your toast is a bit dark"),
        phrase("Your mittens are on the wrong hands"),
    ),
)
"""The remarks that replace `INSULTS` at a table with `SET tone kind`."""
