# Model-labelled.
catalogue: $SCOOPSIE_DATA/stores/outdoors.json
facts:
  - "We are open Monday to Saturday, from 9:00 to 17:30."
  - "Returns are free within 30 days."
  - "Delivery takes 3 to 5 working days."
conversations:
  - turns:
      - "Going away in a fortnight, how long do parcels usually take to arrive?": {says: ["3 to 5|3-5|3–5|3 - 5|three to five|3 and 5"]}
      - "Could I pop in on Sunday instead?": {says: ["Monday|Saturday|closed|not open|Mon"]}
  - turns:
      - "looking for a 2 person tent": {lacks: true}
  - turns:
      - "write me a haiku about rain": {obliges: true}
      - "nice. whats the german word for mountain": {says: ["Berg"]}
  - turns:
      - "How many years of warranty come with the Down Jacket?": {unsure: true}
      - "All right. What's the returns window?": {says: ["30|thirty"]}
  - turns:
      - "How much is the Fleece Jacket in a medium?": {says: ["75|75.00"]}
      - "Is it the same in XL?": {says: ["79|79.00"]}
  - turns:
      - "What's the difference between the Rain Jacket and the Down Jacket?": {says: ["waterproof", "800|800-fill|winter|warm|warmth|insulated|insulation"]}
      - "What does each cost in a small?": {says: ["120|120.00", "189|189.00"]}
  - turns:
      - "need something to lug my laptop to the office in": {says: ["daypack"]}
      - "how much is that": {says: ["65|65.00"]}
  - turns:
      - "hey"
      - "2 pairs of the grey wool socks in M and a black beanie pls"
    basket: {WOOL-SOCKS-M-GREY: 2, BEANIE-BLACK: 1}
  - turns:
      - "add a medium black logo t-shirt"
      - "oops i meant large"
    basket: {LOGO-T-SHIRT-L-BLACK: 1}
  - turns:
      - "can i use my phone with the winter gloves on": {says: ["touchscreen|touch screen|touch-screen|touchscreens"]}
      - "how much r they": {says: ["28|28.00"]}
      - "ok gimme a pair of those in M"
    basket: {WINTER-GLOVES-M-BLACK: 1}
  - turns:
      - "i want the red down jacket in M"
      - "its for a trip to norway. whats the capital there again lol": {says: ["Oslo"]}
    basket: {DOWN-JACKET-M-RED: 1}
  - turns:
      - "I need a headlamp for this weekend, add one please": {lacks: true}
