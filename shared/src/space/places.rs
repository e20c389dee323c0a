//! Some of the nodes, numbered anew without gaps.

use super::{look_up, Space, Table};

/// A node's place is its position in the order in which nodes were entered.
#[derive(Clone)]
pub struct Places {
    /// The number that the node at each place has in its space.
    pub numbers: Vec<u32>,
    /// The place of each node, plus one.
    places: Table<u32>,
}

impl Places {
    /// The places of `first`, in a space of `size` nodes.
    pub fn new(size: u32, first: &[u32]) -> Self {
        let mut places = Self { numbers: Vec::new(), places: Table::new(size) };
        first.iter().for_each(|&number| _ = places.enter(number));
        places
    }

    /// The place of a node, which it gets on first sight.
    #[inline]
    pub fn enter(&mut self, number: u32) -> u32 {
        let place = &mut self.places[number];
        if *place == 0 {
            self.numbers.push(number);
            *place = self.numbers.len() as u32;
        }
        *place - 1
    }

    #[inline]
    pub fn of(&self, number: u32) -> Option<u32> {
        self.places[number].checked_sub(1)
    }

    /// The place of a node that the caller asks about, if it has one.
    #[inline]
    #[track_caller]
    pub fn of_node<S: Space>(&self, space: &S, node: &S::Node) -> Option<usize> {
        Some(self.of(look_up(space, node)?)? as usize)
    }

    /// The place of a node that the caller takes to have one.
    #[inline]
    #[track_caller]
    pub fn reached<S: Space>(&self, space: &S, node: &S::Node) -> usize {
        match self.of_node(space, node) {
            Some(place) => place,
            None => not_reached::<S>(node),
        }
    }

    #[inline]
    pub fn number(&self, place: u32) -> u32 {
        self.numbers[place as usize]
    }

    pub fn count(&self) -> u32 {
        self.numbers.len() as u32
    }
}

#[cold]
#[track_caller]
fn not_reached<S: Space>(node: &S::Node) -> ! {
    panic!("the starts do not reach {}", S::show(node))
}
