//! The view from inside gives nothing away.

use hedgerow_game::{App, Command, Date, Device, MemoryStore, Mode, Room, Setup};
use hedgerow_maze::{Grid, Maze, Shape};
use hedgerow_tui::{Colours, Console, Look};

fn first_frame(rows: [&str; 5], look: Look) -> String {
    let is_floor = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] == b' ';
    let grid = Grid::from_fn(Shape::Tiles, 9, 5, is_floor).unwrap();
    let [start, goal] = [(1, 1), (7, 3)].map(|(x, y)| grid.cell_at(x, y).unwrap());
    let mut app = App::new(Setup {
        device: Device::TERMINAL,
        address: None,
        store: Box::new(MemoryStore::default()),
        seed: 1,
        today: Date::new(2024, 1, 1).unwrap(),
        room: Room::INSIDE,
        single_steps: false,
    });
    app.command(Command::View { inside: true });
    app.take_on(
        hedgerow_game::Challenge::new(Maze::new(grid, start, [goal]).unwrap()).unwrap(),
        Mode::Easy.into(),
    );
    format!("{:?}", Console::new(app, look, 80, 24).draw())
}

#[test]
fn mazes_that_differ_only_out_of_sight_look_the_same() {
    let one = ["#########", "# #     #", "# # ### #", "#   #   #", "#########"];
    let other = ["#########", "# #######", "# # #####", "#       #", "#########"];
    for colours in [Colours::True, Colours::Ansi16, Colours::None] {
        for look in [false, true].map(|ascii| Look { colours, ascii }) {
            assert_eq!(first_frame(one, look), first_frame(other, look));
        }
    }
}
