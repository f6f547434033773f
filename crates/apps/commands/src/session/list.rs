//! A singly linked list.
//!
//! ```text
//! head ─→ [ e5 | next ]─→ [ a1 | next ]─→ [ h8 | next ]─→ None
//! ```
//!
//! Every change is made by finding a *link*, which is `head` or some node's `next`, and pointing it
//! elsewhere. So the first node is no special case.

/// A link owns the node that it points to, and with it the rest of the list.
type Link<T> = Option<Box<Node<T>>>;

struct Node<T> {
    value: T,
    next: Link<T>,
}

pub(super) struct List<T> {
    head: Link<T>,
}

/// The empty link after the last node. Whoever keeps it can add many values without walking the
/// list for each.
pub(super) struct End<'a, T>(&'a mut Link<T>);

impl<T> List<T> {
    pub(super) fn new() -> Self {
        Self { head: None }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.head.as_deref(), |node| node.next.as_deref())
            .map(|node| &node.value)
    }

    pub(super) fn len(&self) -> usize {
        self.iter().count()
    }

    pub(super) fn end(&mut self) -> End<'_, T> {
        let mut link = &mut self.head;
        while let Some(node) = link {
            link = &mut node.next;
        }
        End(link)
    }

    pub(super) fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        Some(&mut self.link_to(index)?.as_mut()?.value)
    }

    pub(super) fn remove(&mut self, index: usize) -> Option<T> {
        let link = self.link_to(index)?;
        let node = link.take()?;
        *link = node.next;
        Some(node.value)
    }

    /// The link that points to the node at `index`, counted from 0.
    fn link_to(&mut self, index: usize) -> Option<&mut Link<T>> {
        let mut link = &mut self.head;
        for _ in 0..index {
            link = &mut link.as_mut()?.next;
        }
        Some(link)
    }
}

impl<T> End<'_, T> {
    /// Adds a value, and returns the new end.
    pub(super) fn push(self, value: T) -> Self {
        let node = self.0.insert(Box::new(Node { value, next: None }));
        End(&mut node.next)
    }
}

/// Left alone, each node would drop the next from within its own drop: a recursion as deep as the
/// list is long.
impl<T> Drop for List<T> {
    fn drop(&mut self) {
        while self.remove(0).is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behaves_like_a_vec() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut list = List::new();
        let mut model = Vec::new();
        for value in 0..2000 {
            let index = random.usize(..model.len() + 2);
            match random.u8(..3) {
                0 => {
                    list.end().push(value);
                    model.push(value);
                }
                1 => assert_eq!(
                    list.remove(index),
                    (index < model.len()).then(|| model.remove(index))
                ),
                _ => assert_eq!(list.get_mut(index), model.get_mut(index)),
            }
            assert!(list.iter().eq(&model));
        }
    }

    #[test]
    fn a_million_entries_are_dropped_without_recursion() {
        let mut list = List::new();
        (0..1_000_000).fold(list.end(), End::push);
        assert_eq!(list.len(), 1_000_000);
    }
}
