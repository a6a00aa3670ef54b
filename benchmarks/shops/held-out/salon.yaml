description: the receptionist at Tangle, a hair and beauty salon
schemas: true
tools: [weather]
facts: ["Please give 24 hours' notice, or half the price is charged.", "We are at 7 Albion Row, next to the library.", "We only use cruelty-free products."]
operations:
  GET /treatments: {id: listTreatments, summary: List treatments, description: "Every treatment that the salon offers, with its duration and price.", data: [{id: 1, name: Cut and blow-dry, minutes: 60, price: 48}, {id: 2, name: Balayage, minutes: 150, price: 130}, {id: 3, name: Beard trim, minutes: 20, price: 15}, {id: 4, name: Gel manicure, minutes: 45, price: 32}]}
  GET /stylists: {id: listStylists, summary: List stylists, description: The team and what each specialises in., data: [{id: 1, name: Stylist A, speciality: colour}, {id: 2, name: Stylist B, speciality: curly hair}]}
  GET /availability: {id: getAvailability, summary: Find free appointment times, query: {date: string}, data: [{start: "2027-01-08T10:00", stylist: 1}]}
  GET /retail: {id: listRetail, summary: List retail products, description: Hair care to take home., data: [{name: Argan oil, price: 18}, {name: Purple shampoo, price: 14}, {name: Curl cream, price: 16}]}
  GET /packages: {id: listPackages, summary: List discounted packages, data: [{name: Bridal morning, saving: 40}, {name: First visit, saving: 10}]}
  GET /feedback: {id: listFeedback, summary: List client feedback, data: [{stars: 5, words: Best cut in years}]}
  GET /appointments: {id: listAppointments, summary: List the client's appointments, query: {customer_id!: string}, data: [{id: 61, start: "2027-01-09T11:00"}]}
  POST /appointments: {id: createAppointment, summary: Create an appointment, body: {treatment_id!: integer, start!: string}}
  PUT /appointments/{id}: {id: moveAppointment, summary: Move an appointment, body: {start!: string}}
  DELETE /appointments/{id}: {id: deleteAppointment, summary: Delete an appointment}
questions:
  GET /treatments: how much is a haircut | do you do nails | what services do you offer | how long does balayage take | price list? | can you do a beard trim | do you do highlights
  GET /stylists: who works there | is anyone good with curly hair | who's your colour specialist
  GET /availability: anything free on Friday? | when's your next available appointment | could you squeeze me in today
  GET /retail: do you sell shampoo | how much is the argan oil | what hair products can I buy
  GET /packages: any deals for new clients | do you have a bridal package | special offers?
  GET /feedback: what do clients say | are your reviews good
  GET /appointments: when am I booked in | what appointments do I have | remind me when my next visit is
  POST /appointments: book me a cut for Friday at 10 | I'd like to make an appointment | I want a gel manicure tomorrow at 2
  PUT /appointments/{id}: can I move appointment 61 to Monday | I need to reschedule my haircut
  DELETE /appointments/{id}: cancel appointment 61 | I can't come on Saturday, please cancel
  weather: is it raining in York | what's the forecast for tomorrow
  fact: where is the salon | what's your cancellation policy | are your products tested on animals
  none: do you ship abroad | what time do you close
