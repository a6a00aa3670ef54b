description: a friendly assistant for this store
facts: ["Every new bike gets a free check-up after six weeks.", "Test rides need a photo ID.", "We take old bikes in part exchange.", "Deposits are not refundable.", "We are a worker-owned cooperative."]
operations:
  GET /v2/bikes:
    query: {type: [road, gravel, mountain, electric, kids], max_price: number}
    data: {items: [{sku: B-100, model: Ridgeback Tour, type: road, price: 899, in_stock: true}, {sku: B-210, model: Volt Commuter, type: electric, price: 1899, in_stock: false}, {sku: B-330, model: Scree 29, type: mountain, price: 1150, in_stock: true}]}
  GET /v2/bikes/{sku}: {data: {sku: B-100, model: Ridgeback Tour, weight_kg: 11}}
  GET /v2/parts:
    query: {search: string}
    data: {items: [{sku: P-1, name: Inner tube 700c, price: 6}, {sku: P-2, name: Helmet, price: 45}, {sku: P-3, name: D-lock, price: 30}, {sku: P-4, name: Chain 11-speed, price: 24}, {sku: P-5, name: Front light, price: 19}]}
  GET /v2/workshop/services: {data: [{name: Puncture repair, price: 12}, {name: Full service, price: 85}, {name: Brake bleed, price: 30}, {name: Wheel truing, price: 20}]}
  GET /v2/workshop/slots: {data: [{date: "2027-01-05", time: "09:00"}, {date: "2027-01-06", time: "14:00"}]}
  POST /v2/workshop/bookings: {body: {date!: string, service!: string}}
  GET /v2/repairs/{ticket}: {data: {ticket: R-77, state: waiting for parts}}
  GET /v2/stores: {data: [{city: Bristol, street: 4 Mill Lane, phone: 0117 496 0000, hours: Mon-Sat 9-6}, {city: Bath, street: 80 Canal Road, phone: 01225 496 000, hours: Tue-Sun 10-5}]}
  GET /v2/clearance: {data: [{name: Last year's Scree 27, was: 999, now: 699}]}
questions:
  GET /v2/bikes: what bikes do you have | show me electric bikes | any mountain bikes under 1200? | how much is the Volt Commuter | is the Scree 29 in stock | I need something for my 6 year old to ride | do you sell e-bikes | cheapest road bike?
  GET /v2/bikes | GET /v2/parts: what do you sell? | show me your products
  GET /v2/bikes/{sku}: details on B-100 | how heavy is bike B-330
  GET /v2/parts: do you have helmets | how much is an inner tube | I'm after a new chain | got any locks? | do you stock mudguards | what accessories do you have | bike lights?
  GET /v2/workshop/services: how much to fix a puncture | what does a full service cost | what repairs do you do | can you true a wheel | do you bleed brakes
  GET /v2/workshop/slots: when's the next free workshop slot | any availability on Tuesday | when could I bring my bike in
  POST /v2/workshop/bookings: book my bike in for a service on 2027-01-05 | I'd like to book a repair | make me an appointment for Wednesday
  GET /v2/repairs/{ticket}: is my bike fixed yet? ticket R-77 | status of repair R-12 | is my repair done
  GET /v2/stores: where are your shops | what time does the Bath store close | are you open on Monday | phone number for Bristol? | is there a branch near me
  GET /v2/clearance: anything on sale? | any discounted bikes | what's in the clearance | got any bargains
  fact: can I try a bike before I buy | do you do trade-ins | will I get my deposit back | who owns the business | is the first check-up free | what do I need for a test ride
  none: I want to leave a review | do you ship to Norway
