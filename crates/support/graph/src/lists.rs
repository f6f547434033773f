//! A list for each node, all in one array: compressed sparse rows.

use progress::{Meter, Stopped};

use crate::Node;

#[derive(Clone, Debug)]
pub(crate) struct Lists<T> {
    /// Where each node's list begins, and then where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts entries into the lists of their nodes, by a counting sort. Each list keeps the order of its entries.
    pub(crate) fn new(
        nodes: usize,
        entries: impl Iterator<Item = (Node, T)> + Clone,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        // The entries come from nested iterators, over which `try_for_each` is quicker than `for`.
        let mut starts = vec![0; nodes + 2];
        entries
            .clone()
            .enumerate()
            .try_for_each(|(index, (node, _))| {
                starts[node as usize + 2] += 1;
                meter.pass(index)
            })?;
        for index in 2..starts.len() {
            starts[index] += starts[index - 1];
        }

        // While the lists are filled, `starts[node + 1]` is where the next item of `node` goes.
        let mut items = vec![T::default(); starts.pop().unwrap_or(0) as usize];
        entries.enumerate().try_for_each(|(index, (node, item))| {
            let next_free = &mut starts[node as usize + 1];
            items[*next_free as usize] = item;
            *next_free += 1;
            meter.pass(index)
        })?;
        Ok(Self { starts, items })
    }

    /// The list of each node in turn.
    pub(crate) fn from_each(
        lists: impl Iterator<Item = impl Iterator<Item = T>>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let mut starts = vec![0];
        let mut items = Vec::new();
        for list in lists {
            items.extend(list);
            starts.push(items.len() as u32);
            meter.pass(starts.len())?;
        }
        Ok(Self { starts, items })
    }

    #[inline(always)]
    pub(crate) fn of(&self, node: Node) -> &[T] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// The items of all the lists together.
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    pub(crate) fn sort_each(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped>
    where
        T: Ord,
    {
        for (node, list) in self.starts.windows(2).enumerate() {
            meter.pass(node)?;
            self.items[list[0] as usize..list[1] as usize].sort_unstable();
        }
        Ok(())
    }

    /// One item, without the test that it is within the node's own list.
    #[inline(always)]
    pub(crate) fn item(&self, node: Node, index: u32) -> T {
        self.items[(self.starts[node as usize] + index) as usize]
    }
}
