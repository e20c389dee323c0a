//! Creates problems and stores their cases: the work behind `new`, `add` and `listen`.

pub mod companion;
pub mod links;
pub mod scaffold;
pub mod stand_in;
pub mod store;
pub mod table;
pub mod templates;
