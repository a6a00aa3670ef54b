description: the front desk of Crux, a climbing gym
tools: [weather]
facts: ["Crux never closes: members have 24-hour access.", "Lockers take a one-euro coin.", "The entrance is behind the railway station, on platform level.", "Children under 14 must be supervised.", "No-shows for a class are charged in full."]
operations:
  GET /passes: {summary: Passes and memberships, data: [{name: Day pass, eur: 14}, {name: Ten visits, eur: 120}, {name: Monthly, eur: 59}]}
  GET /classes: {summary: Class timetable, query: {day: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}, data: [{id: 1, name: Intro to bouldering, day: monday, at: "18:00"}, {id: 2, name: Yoga for climbers, day: thursday, at: "19:00"}]}
  POST /classes/{id}/signup: {summary: Join a class}
  GET /occupancy: {summary: How full the gym is, examples: ["is it crowded?"], data: {climbers: 43, capacity: 120}}
  GET /routes: {summary: Routes on the wall, query: {grade: string}, data: [{colour: Purple, grade: 6b, wall: Cave}, {colour: Yellow, grade: 4, wall: Slab}]}
  GET /gear: {summary: Gear for sale or hire, data: [{name: Climbing shoes, hire: 4, price: 85}, {name: Chalk bag, price: 15}, {name: Harness, hire: 3, price: 60}]}
  GET /coaches: {summary: Coaches, data: [{name: Coach A, focus: technique}]}
  GET /lost-property: {summary: Lost and found, examples: ["I left my bag behind"], data: [{thing: Blue water bottle, found: "2027-01-01"}]}
  POST /passes/purchase: {summary: Buy a pass, body: {pass!: [day, ten visits, monthly]}}
questions:
  GET /passes: how much is a day pass | what memberships do you offer | what does it cost to climb | monthly price?
  GET /classes: what classes run on Thursday | is there a beginners' course | when is yoga | show me the schedule
  POST /classes/{id}/signup: sign me up for class 2 | I want to join intro to bouldering | book me onto yoga
  GET /occupancy: is it packed right now | how many people are in | how busy is the gym
  GET /routes: any 6b routes at the moment | what's set in the cave | which problems are easy
  GET /gear: can I hire shoes | do you sell chalk | how much is a harness | do you have ropes
  GET /coaches: who are the coaches | can someone help with my technique
  GET /lost-property: I left my water bottle there | has anyone handed in a jacket | lost and found?
  POST /passes/purchase: I'd like a day pass | buy a monthly membership | one ten visit card please
  weather: will it be dry this weekend | how hot is it in Siurana
  fact: what are your hours | do I need a coin for the lockers | where is the gym | how do I get to you | can kids climb on their own | what happens if I miss a class | are you open late
  none: where's my order | any discount vouchers
