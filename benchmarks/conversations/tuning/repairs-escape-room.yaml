# Model-labelled.
shop: escape-room.json
facts:
  - A session lasts 60 minutes.
  - Children under 12 must come with an adult.
  - The building has step-free access for wheelchairs.
conversations:
  - turns:
      - wanna book a session for 5 people tomorrow 4pm, name Dubois
      - one dropped out so 4 now
    order: {date: +1, time: 16:00, guests: 4, name: Dubois}
  - turns:
      - can i book the escape room on 12 august at 2pm for 6, its under Kowalski
      - could we push that to 3pm
    order: {date: 08-12, time: 15:00, guests: 6, name: Kowalski}
  - turns:
      - book a room for tomorrow at 11am, 3 players
      - how long does it take?
      - put it under Nguyen
    order: {date: +1, time: 11:00, guests: 3, name: Nguyen}
  - turns:
      - booking for 4 people on oct 3rd 6:30pm, name is Brown
      - wrong date sorry, oct 10th
    order: {date: 10-10, time: 18:30, guests: 4, name: Brown}
  - turns:
      - i'd like to book for 2 people tomorrow at 5pm under Ali
      - use my wifes name instead, Farah
    order: {date: +1, time: 17:00, guests: 2, name: Farah}
  - turns:
      - book us in for july 7 at 10am, 4 players, name Jensen
      - is it ok for wheelchairs
      - great, confirm it
    settles: true
    order: {date: 07-07, time: 10:00, guests: 4, name: Jensen}
  - turns:
      - book a session tomorrow at 7pm for 3, name Ortiz
      - two more friends want to come
    order: {date: +1, time: 19:00, guests: 5, name: Ortiz}
  - turns:
      - need to book an escape room for 6 people on 15 september
      - hmm ill check with the others first, cancel for now
  - turns:
      - make a booking under Tanaka, 5 players, november 18 at 1pm
      - no, 1:30pm and theres 7 of us
    order: {date: 11-18, time: 13:30, guests: 7, name: Tanaka}
  - turns:
      - book for tomorrow 3pm, 4 people, my names Walsh
      - can kids come?
      - ok make it 6 people then
      - yes pls
    settles: true
    order: {date: +1, time: 15:00, guests: 6, name: Walsh}
