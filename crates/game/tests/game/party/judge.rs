//! `Party`, driven by its messages.

use std::collections::BTreeMap;

use fastrand::Rng;
use hedgerow_game::hosting::*;
use hedgerow_game::{Act, Course, RoundKind, Seat};
use hedgerow_maze::puzzle::{Board, Move, State};

const HOST: &str = "the host's secret";
const SECOND: u32 = 60;

struct Room {
    party: Party,
    now: u32,
    secrets: u32,
    post: Vec<(Audience, Notice)>,
}

impl Room {
    fn new(seed: u64, kinds: &[RoundKind]) -> Self {
        let plan = Plan { kinds: kinds.to_vec(), difficulty: 0, rounds: 3, ..Plan::default() };
        let charter = Charter { host_secret: HOST.into(), seed, plan, ..Charter::default() };
        let mut room = Self { party: Party::new(charter), now: 0, secrets: 0, post: Vec::new() };
        assert_eq!(room.enter(Some(HOST), "").unwrap().0, Caller::Host);
        room
    }

    fn enter(&mut self, secret: Option<&str>, name: &str) -> Result<(Caller, String), Refusal> {
        self.secrets += 1;
        let hello =
            Hello { secret: secret.map(str::to_owned), name: name.into(), ..Hello::default() };
        match self.party.admit(&hello, format!("s{}", self.secrets), Reach::Likewise, self.now)? {
            (caller, Notice::Welcome { secret, .. }) => Ok((caller, secret)),
            other => panic!("{other:?}"),
        }
    }

    fn join(&mut self) -> Caller {
        self.enter(None, "").unwrap().0
    }

    fn pass(&mut self, ticks: u32) {
        self.now += ticks;
        self.post.extend(self.party.pass(self.now));
        if let Some(commission) = self.party.commission() {
            self.party.begin(commission.prepare().ok(), self.now);
        }
    }

    fn ask(&mut self, caller: Caller, request: Request) {
        self.party.hear(caller, request, self.now);
    }

    fn state(&self) -> Snapshot {
        self.party.snapshot(self.now)
    }

    fn advance(&mut self) {
        self.ask(Caller::Host, Request::Advance(self.state().serial));
        self.pass(1);
    }

    fn replan(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut plan = self.state().plan;
        change(&mut plan);
        self.ask(Caller::Host, Request::Plan(plan));
    }

    /// Starts a round, waits out its count, and gives the acts of its shortest way.
    fn start(&mut self) -> Vec<u8> {
        self.advance();
        self.pass(3 * SECOND);
        let course = course(&self.state().round.unwrap());
        way_from(&course, course.start())
    }

    fn send(&mut self, caller: Caller, from: usize, moves: impl IntoIterator<Item = Stamped>) {
        let round = self.state().round.unwrap().id;
        self.ask(caller, Request::Moves { round, from, moves: moves.into_iter().collect() });
    }

    /// What the server has of a seat's run, as it tells one who comes back.
    fn run_of(&mut self, secret: &str) -> Vec<Stamped> {
        let caller = self.enter(Some(secret), "").unwrap().0;
        let own = |(to, notice)| match notice {
            Notice::Run { moves, .. } if to == Audience::Only(caller) => Some(moves),
            _ => None,
        };
        self.party.pass(self.now).into_iter().find_map(own).unwrap()
    }

    fn score(&self, caller: Caller) -> Option<Score> {
        let (state, Caller::Player(seat)) = (self.state(), caller) else { panic!() };
        state.member(seat).unwrap().score(state.round.as_ref().unwrap().place)
    }
}

fn course(round: &Billing) -> Course {
    Course::new(Board::from_code(&round.code).unwrap()).unwrap()
}

fn byte(course: &Course, state: State, made: Move) -> u8 {
    match Act::of(made, course.grid(), state.cell()).unwrap() {
        Act::Go(side) => side,
        _ => WAIT,
    }
}

/// As docs/compatibility.md has it.
const WAIT: u8 = 6;

fn way_from(course: &Course, mut state: State) -> Vec<u8> {
    let moves = course.board().solve_from(state).unwrap().map_or(Vec::new(), |way| way.moves);
    let act = |made| {
        let next = course.step(state, made).unwrap().state;
        byte(course, std::mem::replace(&mut state, next), made)
    };
    moves.into_iter().map(act).collect()
}

/// Where acts lead, if each is legal.
fn replayed(course: &Course, acts: impl IntoIterator<Item = u8>) -> Option<State> {
    acts.into_iter().try_fold(course.start(), |state, act| {
        let made = course.board().moves(state).find(|&it| byte(course, state, it) == act)?;
        Some(course.step(state, made).filter(|_| !state.is_home())?.state)
    })
}

fn paced(acts: &[u8], ticks_a_move: u32) -> Vec<Stamped> {
    (0..).zip(acts).map(|(index, &act)| (index * ticks_a_move, act)).collect()
}

struct Bot {
    caller: Caller,
    secret: String,
    is_here: bool,
    round: u32,
    acts: Vec<u8>,
    /// Messages on their way, each with the tick at which it arrives.
    sent: Vec<(u32, Request)>,
}

impl Bot {
    fn play(&mut self, room: &mut Room, round: &Billing, course: &Course, random: &mut Rng) {
        if std::mem::replace(&mut self.round, round.id) != round.id {
            self.acts.clear();
        }
        let (from, tick) = (self.acts.len(), round.clock.max(0) as u32);
        let state = replayed(course, self.acts.iter().copied()).unwrap();
        let wander = Vec::from_iter(course.board().moves(state).filter(|&it| it != Move::Wait));
        let act = match random.u8(..5) {
            0 => random.choice(wander).map(|made| byte(course, state, made)),
            _ => way_from(course, state).first().copied(),
        };
        let Some(act) = act.filter(|_| !state.is_home() && round.clock >= 0) else { return };
        let moves = |from, moves| Request::Moves { round: round.id, from, moves };
        let request = match random.u8(..40) {
            0 => moves(from, vec![(tick + 5 * SECOND, act)]),
            1 => moves(from, vec![(tick, random.u8(..))]),
            2 => moves(from, way_from(course, state).into_iter().map(|it| (tick, it)).collect()),
            3 => moves(random.usize(..), vec![(tick, act)]),
            4 => moves(from.saturating_sub(1), vec![(0, act)]),
            5 => Request::Advance(room.state().serial),
            6 => Request::Remove(random.usize(..8)),
            7 => Request::Close,
            8 => Request::Moves { round: round.id + 1, from, moves: vec![(tick, act)] },
            _ => {
                self.acts.push(act);
                moves(from, vec![(tick, act)])
            }
        };
        let after = self.sent.last().map_or(0, |last| last.0);
        self.sent.push((after.max(room.now + random.u32(..20)), request));
    }
}

#[test]
fn the_standings_are_those_of_the_runs_whatever_happens_on_the_way() {
    let (mut finishes, mut corrections, mut returns) = (0, 0, 0);
    for seed in 0..12 {
        let random = &mut Rng::with_seed(seed);
        let kinds = [0; 3].map(|_| random.choice(RoundKind::ALL).unwrap());
        let (mut room, mut bots) = (Room::new(seed, &kinds), Vec::<Bot>::new());
        let (mut totals, mut courses) = (BTreeMap::<Seat, u32>::new(), BTreeMap::new());
        while room.state().stage != Stage::Podium {
            assert!(room.now < 600 * SECOND && !room.party.is_closed(), "seed {seed}");
            if bots.len() < 3 || bots.len() < 7 && random.u8(..40) == 0 {
                let (caller, secret) = room.enter(None, "").unwrap();
                bots.push(Bot {
                    caller,
                    secret,
                    is_here: true,
                    round: 0,
                    acts: vec![],
                    sent: vec![],
                });
            }
            let state = room.state();
            for bot in &mut bots {
                if random.u8(..if bot.is_here { 60 } else { 6 }) == 0 {
                    (bot.is_here, bot.sent) = (!bot.is_here, Vec::new());
                    match bot.is_here {
                        true => {
                            assert_eq!(room.enter(Some(&bot.secret), "").unwrap().0, bot.caller)
                        }
                        false => room.party.lose(bot.caller, room.now),
                    }
                    returns += 1;
                }
                if let Some(round) = state.round.as_ref().filter(|_| bot.is_here) {
                    let course = courses.entry(round.id).or_insert_with(|| course(round));
                    bot.play(&mut room, round, course, random);
                }
                let due = bot.sent.partition_point(|it| it.0 <= room.now);
                bot.sent.drain(..due).for_each(|(_, request)| room.ask(bot.caller, request));
            }
            room.pass(12);
            for (to, notice) in std::mem::take(&mut room.post) {
                let bot = bots.iter_mut().find(|bot| to == Audience::Only(bot.caller));
                if let (Some(bot), Notice::Run { round, moves, is_a_correction, .. }) =
                    (bot, notice)
                {
                    (bot.round, bot.acts) = (round, moves.iter().map(|it| it.1).collect());
                    bot.sent.clear();
                    corrections += usize::from(is_a_correction);
                }
            }
            let state = room.state();
            if state.stage == Stage::Standings {
                let earned = points_by_replaying(&mut room, &mut bots, &state);
                finishes += earned.len();
                earned.into_iter().for_each(|(seat, it)| *totals.entry(seat).or_default() += it);
                let ranked = standings(&state.members);
                assert!(ranked.is_sorted_by_key(|it| !it.points()), "seed {seed}");
                let given = ranked.iter().map(|it| (it.seat, it.points())).filter(|it| it.1 > 0);
                assert_eq!(BTreeMap::from_iter(given), totals, "seed {seed}");
            }
            if state.stage != Stage::Round {
                room.advance();
            }
        }
    }
    assert!(
        finishes > 50 && corrections > 50 && returns > 50,
        "{finishes} {corrections} {returns}"
    );
}

/// By the rule in docs/rooms.md.
fn points_by_replaying(room: &mut Room, bots: &mut [Bot], state: &Snapshot) -> Vec<(Seat, u32)> {
    let round = state.round.as_ref().unwrap();
    let (course, mut home, mut field) = (course(round), BTreeMap::new(), 0);
    for bot in bots {
        let Caller::Player(seat) = bot.caller else { panic!() };
        if state.member(seat).unwrap().part != Part::Runs {
            continue;
        }
        let run = room.run_of(&bot.secret);
        (bot.is_here, field) = (true, field + 1);
        let is_a_race = round.kind != RoundKind::Puzzle;
        for (first, &(from, _)) in run.iter().enumerate().filter(|_| is_a_race) {
            let mut later = (0..).zip(&run[first..]);
            assert!(later.all(|(moves, it)| it.0 + 12 >= from + 12 * moves), "too fast: {run:?}");
        }
        if replayed(&course, run.iter().map(|it| it.1)).expect("an illegal run").is_home() {
            home.insert(seat, if is_a_race { run[run.len() - 1].0 } else { run.len() as u32 });
        }
    }
    let points = |member: &Member| {
        let own =
            home.get(&if let Part::Guides(runner) = member.part { runner } else { member.seat })?;
        let ahead = home.values().filter(|other| *other < own).count() as u32;
        Some((member.seat, 50 + 50 * (field - ahead) / field))
    };
    state.members.iter().filter_map(points).collect()
}

#[test]
fn a_run_cannot_be_too_fast_too_early_or_dated_back() {
    let mut room = Room::new(1, &[RoundKind::Race]);
    let [hasty, early, sly, fair, _idle] = [0; 5].map(|_| room.join());
    let way = room.start();
    let length = 12 * (way.len() as u32 - 1);
    room.send(early, 0, paced(&way, 12));
    room.pass(length);
    room.send(hasty, 0, paced(&way, 10));
    room.send(fair, 0, paced(&way, 12));
    room.pass(20 * SECOND);
    room.send(sly, 0, paced(&way, 12));
    let times = [hasty, early, fair, sly].map(|it| room.score(it).map(|score| score.ticks));
    assert_eq!(times, [None, None, Some(length), Some(length + 20 * SECOND - 90)]);
}

#[test]
fn a_puzzle_s_moves_are_told_to_nobody_and_only_there_can_they_be_taken_back() {
    for (kind, steps, left) in [(RoundKind::Puzzle, 0, 1), (RoundKind::Race, 2, 2)] {
        let mut room = Room::new(2, &[kind]);
        let (player, secret) = room.enter(None, "").unwrap();
        let way = room.start();
        room.send(player, 0, paced(&way[..2], 0));
        room.send(player, 1, []);
        room.pass(1);
        let told = |it: &(_, Notice)| {
            if let Notice::Steps { steps, .. } = &it.1 { steps.len() } else { 0 }
        };
        assert_eq!(room.post.iter().map(told).sum::<usize>(), steps);
        assert_eq!(room.state().members[0].cell.is_some(), steps > 0);
        assert_eq!(room.run_of(&secret).len(), left);
    }
}

#[test]
fn the_host_alone_says_who_comes_in() {
    let mut room = Room::new(3, &[RoundKind::Race]);
    let players = Vec::from_iter((0..MOST_PLAYERS).map(|_| room.enter(None, "").unwrap()));
    let names = BTreeMap::from_iter(room.state().members.into_iter().map(|it| (it.name, ())));
    assert_eq!((names.len(), room.enter(None, "")), (64, Err(Refusal::RoomFull)));

    let before = room.state();
    let plan = Plan { is_locked: true, ..Plan::default() };
    for request in [Request::Plan(plan), Request::Remove(1), Request::Advance(0), Request::Close] {
        room.ask(players[0].0, request);
    }
    room.pass(1);
    assert_eq!((room.state(), room.party.is_closed()), (before, false));

    room.ask(Caller::Host, Request::Remove(1));
    assert_eq!(room.enter(Some(&players[1].1), ""), Err(Refusal::Removed));
    room.replan(|plan| plan.is_locked = true);
    assert_eq!(room.enter(Some("a guess"), ""), Err(Refusal::Locked));
    assert_eq!(room.enter(Some(&players[2].1), ""), Ok(players[2].clone()));
}

#[test]
fn typed_names_show_only_if_allowed_and_are_tidy_and_distinct() {
    let mut room = Room::new(4, &[RoundKind::Race]);
    for name in ["Ann", " ANN ", "\x1b[2J\u{202e}Bo\nb", "Maximiliane Alexandra"] {
        room.enter(None, name).unwrap();
    }
    let names = |room: &Room| Vec::from_iter(room.state().members.into_iter().map(|it| it.name));
    assert!(names(&room).iter().all(|name| name.len() <= 4 && name != "Ann"));
    room.replan(|plan| plan.has_typed_names = true);
    assert_eq!(names(&room), ["Ann", "ANN 2", "[2JBo b", "Maximiliane Alex"]);
}

#[test]
fn a_round_waits_a_while_for_a_dropped_player_and_a_room_does_not_last_for_ever() {
    let mut room = Room::new(5, &[RoundKind::Race]);
    let player = room.join();
    room.start();
    let late = room.join();
    room.party.lose(player, room.now);
    room.pass(19 * SECOND);
    assert_eq!(room.state().stage, Stage::Round);
    room.pass(2 * SECOND);
    assert_eq!(room.state().stage, Stage::Standings);
    assert_eq!(room.state().members[1].part, Part::Waits);
    room.advance();
    assert_eq!(room.state().members[1].part, Part::Runs);

    [late, Caller::Host].into_iter().for_each(|it| room.party.lose(it, room.now));
    room.pass(9 * 60 * SECOND);
    assert!(!room.party.is_closed());
    room.pass(2 * 60 * SECOND);
    assert_eq!(room.post.last(), Some(&(Audience::Everyone, Notice::Refused(Refusal::Idle))));
}

#[test]
fn every_kind_of_round_can_be_made_at_every_difficulty() {
    for (difficulty, seed) in (0..3).flat_map(|it| (0..3).map(move |seed| (it, seed))) {
        let mut room = Room::new(seed, &RoundKind::ALL);
        room.replan(|plan| (plan.difficulty, plan.rounds) = (difficulty, 5));
        room.join();
        for kind in RoundKind::ALL {
            let way = room.start();
            let round = room.state().round.unwrap();
            assert_eq!(round.kind, kind);
            assert!((3 * 12 * way.len() as u32..=150 * SECOND).contains(&round.limit));
            room.advance();
        }
    }
}

#[test]
fn a_closed_tab_s_seat_is_had_again_and_else_counts_for_nothing() {
    let mut room = Room::new(6, &[RoundKind::Race]);
    let [(closed, secret), (abandoned, _), (runner, _)] =
        [0; 3].map(|_| room.enter(None, "").unwrap());
    let hello = Hello { spares: vec![HOST.into(), secret], ..Hello::default() };
    [closed, abandoned].into_iter().for_each(|it| room.party.lose(it, 0));
    let mut reopen = || room.party.admit(&hello, "new".into(), Reach::Likewise, 0).unwrap().0;
    assert_eq!([reopen(), reopen()], [closed, Caller::Player(3)]);
    let way = room.start();
    room.pass(12 * way.len() as u32);
    room.send(runner, 0, paced(&way, 12));
    room.advance();
    assert_eq!(
        Vec::from_iter(standings(&room.state().members).iter().map(|it| it.seat)),
        [2, 0, 3]
    );
}
