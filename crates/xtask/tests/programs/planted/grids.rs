//! Problems on grids. Each comment names the planted bug.

use shared::prelude::*;

fn only(input: &Reader, map: &Grid<u8>, letter: u8) -> Result<Cell> {
    let cells: Vec<Cell> = map.cells_where(|&value| value == letter).collect();
    input.promise(cells.len() == 1, &format!("there is one {}", char::from(letter)))?;
    Ok(cells[0])
}

fn read_map(input: &mut Reader, least: usize, most: usize, letters: &[u8]) -> Result<Grid<u8>> {
    let (n, m) = (input.int("N", least..=most)?, input.int("M", least..=most)?);
    input.byte_grid("the map", n, m, letters)
}

/// It trusts the order of the moves to break a tie.
pub fn baby_shark(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    const MOVES: &[(isize, isize)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
    let n = input.int("N", 2..=20)?;
    let mut sea = input.grid(n, n, |input| input.int("a cell", 0..=9u8))?;
    input.promise(sea.cells_where(|value| [7, 8].contains(value)).count() == 0, "no 7 or 8")?;
    let (mut shark, mut size, mut eaten, mut seconds) = (only(input, &sea, 9)?, 2, 0, 0);
    loop {
        sea[shark] = 0;
        let water = sea.graph(MOVES, |&fish| fish <= size);
        let meals = search(&water, [shark]).all_nearest(|&cell| (1..size).contains(&sea[cell]));
        let Some((cells, distance)) = meals else { return output.println(seconds) };
        shark = if bug { cells[0] } else { *cells.iter().min().unwrap() };
        (seconds, eaten) = (seconds + distance, eaten + 1);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}

/// Both marbles may stop in one cell.
pub fn marbles(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let map = read_map(input, 3, 10, b".#ORB")?;
    let (hole, red, blue) = (only(input, &map, b'O')?, only(input, &map, b'R')?, only(input, &map, b'B')?);
    let is_walled = |cell| map[cell] == b'#' || map.around(cell, FOUR).count() == 4;
    input.promise(map.cells().nodes().all(is_walled), "walls stand all round")?;
    let roll = |mut cell: Cell, way, other: Cell| loop {
        match map.around(cell, &[way]).next() {
            Some((next, &value)) if value != b'#' && cell != hole && (bug || next != other || next == hole) => cell = next,
            _ => return cell,
        }
    };
    let tilts = graph::unit(Hashed::new(), |(red, blue): (Cell, Cell)| {
        let tilted = FOUR.iter().map(move |&way| {
            let red = roll(red, way, blue);
            let blue = roll(blue, way, red);
            (roll(red, way, blue), blue)
        });
        tilted.filter(|&(_, blue)| blue != hole)
    });
    let won = search(&tilts, [(red, blue)]).within(10).nearest(|&(red, _)| red == hole);
    output.println(won.map(|(_, tilts)| tilts).or_print(-1))
}

/// It never steps further from the goal's row.
pub fn labyrinth(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let map = read_map(input, 1, 1000, b".#AB")?;
    let (start, goal) = (only(input, &map, b'A')?, only(input, &map, b'B')?);
    let steps = graph::unit(map.cells(), |cell: Cell| {
        let is_detour = move |next: Cell| next.0.abs_diff(goal.0) > cell.0.abs_diff(goal.0);
        let open = map.around(cell, FOUR).filter(|&(_, &value)| value != b'#');
        open.map(|(next, _)| next).filter(move |&next| !(bug && is_detour(next)))
    });
    output.println(search(&steps, [start]).distance_to(goal).or_print("NO"))
}

/// The track always starts downwards, or pays for a corner.
pub fn race_track(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let board = Arguments::new(input, &["board"]).take(List(List(0..=1u8, 25), 25).at_least(3))?;
    let n = board.len();
    input.promise(board.iter().all(|row| row.len() == n), "the board is square")?;
    input.promise(board[0][0] == 0 && board[n - 1][n - 1] == 0, "both ends are open")?;
    let board = Grid::from_rows(board)?;
    let roads = graph::weighted((board.cells(), 0..2), |(cell, axis): (Cell, u8)| {
        board.around(cell, FOUR).filter(|&(_, &wall)| wall == 0).map(move |(next, _)| {
            let onward = u8::from(next.0 == cell.0);
            ((next, onward), if onward == axis { 100 } else { 600 })
        })
    });
    let starts = (0..if bug { 1 } else { 2 }).map(|axis| ((0, 0), axis));
    let end = search(&roads, starts).nearest(|&(cell, _)| cell == (n - 1, n - 1));
    output.println_result(end.map_or(-1, |(_, cost)| cost as i64))
}

/// Any key opens any door.
pub fn keys(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let map = read_map(input, 1, 50, b".#abcdefABCDEF01")?;
    let start = only(input, &map, b'0')?;
    input.promise(map.cells_where(|&value| value == b'1').count() > 0, "there is an exit")?;
    let steps = graph::unit((map.cells(), 0..64), |(cell, keys): (Cell, u8)| {
        map.around(cell, FOUR).filter_map(move |(next, &value)| match value {
            b'#' => None,
            b'a'..=b'f' => Some((next, keys | 1 << (value - b'a'))),
            b'A'..=b'F' if keys >> (value - b'A') & 1 == 0 && !(bug && keys > 0) => None,
            _ => Some((next, keys)),
        })
    });
    let exit = search(&steps, [(start, 0)]).nearest(|&(cell, _)| map[cell] == b'1');
    output.println(exit.map(|(_, steps)| steps).or_print(-1))
}

/// A cell is visited once, whether a wall has been broken or not.
pub fn breaking_a_wall(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let map = read_map(input, 1, 1000, b"01")?;
    let goal = (map.shape().0 - 1, map.shape().1 - 1);
    input.promise(map[(0, 0)] == b'0' && map[goal] == b'0', "both ends are open")?;
    let seen = std::cell::RefCell::new(map.map(|_| false));
    let steps = graph::unit((map.cells(), 0..2), |(cell, broken): (Cell, u8)| {
        let onward = map.around(cell, FOUR).map(move |(next, &value)| (next, broken + value - b'0'));
        onward.filter(|&(next, broken)| broken < 2 && !(std::mem::replace(&mut seen.borrow_mut()[next], true) && bug))
    });
    let end = search(&steps, [((0, 0), 0)]).nearest(|&(cell, _)| cell == goal);
    output.println(end.map(|(_, steps)| steps + 1).or_print(-1))
}

/// Only the first fire spreads.
pub fn fire(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let map = read_map(input, 1, 1000, b"#.JF")?;
    let (start, open) = (only(input, &map, b'J')?, map.graph(FOUR, |&value| value != b'#'));
    let fires = map.cells_where(|&value| value == b'F').take(if bug { 1 } else { usize::MAX });
    let (fire, run) = (search(&open, fires).distances(), search(&open, [start]).distances());
    let is_exit = |&(cell, time): &(Cell, u64)| map.around(cell, FOUR).count() < 4 && fire.to(cell).map_or(true, |burns| time < burns);
    output.println(run.iter().filter(is_exit).map(|(_, time)| time + 1).min().or_print("IMPOSSIBLE"))
}

/// The marks of one map are kept for the next.
pub fn islands(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let mut seen = Grid::new(50, 50, false);
    loop {
        let (w, h) = (input.int("w", 0..=50)?, input.int("h", 0..=50)?);
        if (w, h) == (0, 0) {
            return Ok(());
        }
        input.promise(w > 0 && h > 0, "a map is not empty")?;
        let map = input.grid(h, w, |input| input.int("a square", 0..=1))?;
        let land = map.map_cells(|cell, &value| value == 1 && !(std::mem::replace(&mut seen[cell], true) && bug));
        output.println(search_all(&land.graph(EIGHT, |&is_land| is_land)).component_sizes().len())?;
    }
}

/// It only goes down and to the right.
pub fn fewest_walls(input: &mut Reader, output: &mut Writer, bug: bool) -> Result {
    let map = read_map(input, 1, 100, b"01")?;
    let goal = (map.shape().0 - 1, map.shape().1 - 1);
    input.promise(map[(0, 0)] == b'0' && map[goal] == b'0', "both ends are open")?;
    let moves = if bug { &[(0, 1), (1, 0)] } else { FOUR };
    let steps = map.zero_one_graph(moves, |&value| Some(u64::from(value - b'0')));
    output.println(search(&steps, [(0, 0)]).distance_to(goal).or_print(-1))
}
