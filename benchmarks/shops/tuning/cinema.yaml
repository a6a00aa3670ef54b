description: the box office of the Lumen, a two-screen cinema
facts: ["There is free parking behind the building.", "Both screens have step-free access and a hearing loop.", "Under-12s must come with an adult."]
operations:
  GET /films: {id: nowShowing, summary: Films now showing, data: [{id: 1, title: The Glass Harbour, genre: thriller, certificate: "15", minutes: 118}, {id: 2, title: Otter Trouble, genre: family, certificate: U, minutes: 88}]}
  GET /films/upcoming: {id: comingSoon, summary: Coming soon, data: [{title: Red Winter, opens: "2027-02-12"}]}
  GET /showtimes: {id: showtimes, summary: Screening times, query: {date: string, film: string}, data: [{id: 51, film: The Glass Harbour, starts: "19:30", seats_left: 40}, {id: 52, film: Otter Trouble, starts: "14:00", seats_left: 3}]}
  GET /prices: {id: ticketPrices, summary: Ticket prices, data: {adult: 11, child: 6, student: 8, senior: 7}}
  GET /concessions: {id: snacks, summary: Snacks and drinks, data: [{name: Popcorn, price: 4.5}, {name: Nachos, price: 5}, {name: Lemonade, price: 3}]}
  POST /bookings: {id: bookSeats, summary: Book seats, body: {showtime_id!: integer, seats!: integer}}
  GET /bookings/{ref}: {id: booking, summary: Look up a booking, data: {ref: LX42, seats: 2}}
  PATCH /bookings/{ref}: {id: changeBooking, summary: Change a booking, body: {showtime_id: integer, seats: integer}}
  DELETE /bookings/{ref}: {id: refundBooking, summary: Cancel and refund a booking}
  GET /membership: {id: membershipPlans, summary: Membership plans, data: [{plan: Friend, yearly: 40, perks: Two free tickets}]}
  GET /gift-cards/{code}: {id: giftCardBalance, summary: Gift card balance, data: {balance: 15}}
questions:
  GET /films | GET /showtimes: what's playing | what movies are on this week | is Otter Trouble showing | anything on for kids?
  GET /films: how long is The Glass Harbour | what certificate is Otter Trouble | any thrillers? | list the films
  GET /films/upcoming: what's coming out next month | when does Red Winter open | upcoming releases
  GET /showtimes: what time is The Glass Harbour on | showtimes for tomorrow | are there seats left for the 14:00 | when's the last screening tonight
  GET /prices: how much are tickets | what does a child ticket cost | is it cheaper for students | admission price?
  GET /concessions: do you sell popcorn | what snacks are there | how much are nachos | can I get food there
  POST /bookings: two tickets for The Glass Harbour please | book 3 seats for showing 52 | I'd like to reserve seats for tonight | I want to buy a ticket
  GET /bookings/{ref}: look up booking LX42 | did my booking go through | what seats do I have, ref QP17
  PATCH /bookings/{ref}: change LX42 to 4 seats | can I switch my tickets to the later show
  DELETE /bookings/{ref}: cancel booking LX42 | we can't come, please refund our tickets
  GET /membership: how do I become a member | what do members get | is there an annual pass
  GET /gift-cards/{code}: how much is on gift card G-8841 | check my voucher balance
  fact: where can I park | is it wheelchair accessible | can my 10 year old come alone
  none: do you deliver | where's my parcel
