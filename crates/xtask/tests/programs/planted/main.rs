//! Graph problems, of which `$PROBLEM` names one. They state promises by `promise` alone. As the
//! solution, most have a planted bug; as the brute force, none has.

mod grids;
mod lists;

use shared::prelude::*;

fn main() {
    let is_planted = std::env::var_os("PLANTED").is_some() && env!("CARGO_CRATE_NAME") == "p";
    let solve: fn(&mut Reader, &mut Writer, bool) -> Result = match &*std::env::var("PROBLEM").unwrap() {
        "boj16236" => grids::baby_shark,
        "boj13460" => grids::marbles,
        "cses1193" => grids::labyrinth,
        "programmers67259" => grids::race_track,
        "boj1194" => grids::keys,
        "boj2206" => grids::breaking_a_wall,
        "boj4179" => grids::fire,
        "boj4963" => grids::islands,
        "boj1261" => grids::fewest_walls,
        "boj5719" => lists::almost_shortest,
        "centres" => lists::centres,
        "boj11438" => lists::ancestors,
        "boj2150" => lists::strong_components,
        "boj11657" => lists::time_machine,
        "boj1707" => lists::two_colours,
        "boj1005" => lists::build_times,
        "boj1967" => lists::diameter,
        "boj1504" => lists::two_stops,
        other => panic!("there is no {other}"),
    };
    shared::run(|input, output| solve(input, output, is_planted));
}
