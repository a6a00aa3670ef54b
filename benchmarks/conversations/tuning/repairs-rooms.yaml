# Model-labelled.
shop: rooms.json
facts:
  - Breakfast is included, and served from 7:00 to 10:00.
  - Parking is free.
  - Pets are not allowed.
conversations:
  - turns:
      - I would like to book a double room from 12 to 15 June for two people, under Hartley.
      - Is breakfast included?
    order: {check_in: 06-12, check_out: 06-15, room: Double, guests: 2, name: Hartley}
  - turns:
      - book single, sept 4 to sept 6, 1 guest, name Kim
      - make it til sept 7
    order: {check_in: 09-04, check_out: 09-07, room: Single, guests: 1, name: Kim}
  - turns:
      - book a family room july 20-24 for 4 people, name is Novak
      - we're 5 now
    order: {check_in: 07-20, check_out: 07-24, room: Family, guests: 5, name: Novak}
  - turns:
      - Hello, I want reserve twin room for 2 persons
      - from 9 until 11 October
      - my name is Tanaka
    order: {check_in: 10-09, check_out: 10-11, room: Twin, guests: 2, name: Tanaka}
  - turns:
      - book the suite from march 2 to march 5 for 2 under Adeyemi
      - too fancy, a double instead
    order: {check_in: 03-02, check_out: 03-05, room: Double, guests: 2, name: Adeyemi}
  - turns:
      - need to book a single tomorrow for 2 nights, 1 person, name Ruiz
    order: {check_in: "+1", check_out: "+3", room: Single, guests: 1, name: Ruiz}
  - turns:
      - Please book a double for 2 guests, arriving 28 April and leaving 2 May.
      - Do you have parking?
      - Under Lindqvist.
    order: {check_in: 04-28, check_out: 05-02, room: Double, guests: 2, name: Lindqvist}
  - turns:
      - book a twin aug 10 to aug 14, 2 ppl, under Smyth
      - typo, the name is Smith
    order: {check_in: 08-10, check_out: 08-14, room: Twin, guests: 2, name: Smith}
  - turns:
      - Could I book a family room between the 5th and the 9th of November for three people? The name is Costa.
      - Sorry, we arrive on 6 November.
    order: {check_in: 11-06, check_out: 11-09, room: Family, guests: 3, name: Costa}
  - turns:
      - book a double from feb 13 to feb 15 for 2, name Dubois
      - yes please 🙏
    settles: true
    order: {check_in: 02-13, check_out: 02-15, room: Double, guests: 2, name: Dubois}
  - turns:
      - book a suite from 1 to 4 june for 2 under Weber
      - can i bring my dog
      - ah then no, cancel it
  - turns:
      - id like to book a room
      - a double, from 17 to 19 may, 2 guests
      - under Osei
    order: {check_in: 05-17, check_out: 05-19, room: Double, guests: 2, name: Osei}
  - turns:
      - Book a single for one guest, check in December 3, check out December 8, name Petrov.
      - Change it to December 10 to 12.
    order: {check_in: 12-10, check_out: 12-12, room: Single, guests: 1, name: Petrov}
  - turns:
      - reserve a twin for three nights from 22 march, 2 people, name Nair
    order: {check_in: 03-22, check_out: 03-25, room: Twin, guests: 2, name: Nair}
  - turns:
      - book double 7-9 july 2 guests name Fox
      - actually family room and 4 guests
    order: {check_in: 07-07, check_out: 07-09, room: Family, guests: 4, name: Fox}
  - turns:
      - book a single from today until tomorrow for 1, under Berg
      - what time is breakfast
      - ok confirm
    settles: true
    order: {check_in: "+0", check_out: "+1", room: Single, guests: 1, name: Berg}
  - turns:
      - We'd like to book the suite from 30 September to 3 October, under Mary Quinn.
      - There will be two of us.
    order: {check_in: 09-30, check_out: 10-03, room: Suite, guests: 2, name: Mary Quinn}
  - turns:
      - book a double from april 6 to april 8 for 2 under Haddad
      - can we stay one more night
    order: {check_in: 04-06, check_out: 04-09, room: Double, guests: 2, name: Haddad}
  - turns:
      - plz book twin rom 14 to 16 august for 2 poeple name Silva
      - not twin, double
    order: {check_in: 08-14, check_out: 08-16, room: Double, guests: 2, name: Silva}
  - turns:
      - I might stay from 2 to 5 October. Is parking free?
