% Satisfiable just when the treasure can be reached. That is "winnable" only where every exit has a
% way back, and no room has two obstacles.
locked(Room) :- needs(Room, _).
reached(Room) :- start(Room).
reached(To) :- reached(From), exit(From, To), not locked(To).
beside(To) :- reached(From), exit(From, To), locked(To).
held(Key) :- reached(Room), lies(Key, Room).
reached(Room) :- beside(Room), needs(Room, Key), held(Key).
:- treasure(Room), not reached(Room).
#show.
