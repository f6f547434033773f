//! Disjoint sets that can be merged: a *union-find*, with path halving.

/// A partition of the numbers from 0. Each set is named by one of its members, its *leader*.
#[derive(Clone, Default)]
pub struct UnionFind {
    /// For each number, another that is nearer to its leader. A leader has itself.
    parents: Vec<u32>,
    set_count: usize,
}

impl UnionFind {
    /// Each number below `count` in a set of its own.
    pub fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
            set_count: count,
        }
    }

    /// Adds the next number, in a set of its own.
    pub fn push(&mut self) {
        self.parents.push(self.parents.len() as u32);
        self.set_count += 1;
    }

    pub fn set_count(&self) -> usize {
        self.set_count
    }

    #[inline]
    pub fn leader(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize];
            if parent == member {
                return member;
            }
            let grandparent = self.parents[parent as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
    }

    /// Merges the set of `member` into that of `other`, whose leader stays.
    #[inline]
    pub fn merge_into(&mut self, member: u32, other: u32) {
        let absorbed = self.leader(member);
        let leader = self.leader(other);
        self.parents[absorbed as usize] = leader;
        self.set_count -= usize::from(absorbed != leader);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merged_set_keeps_the_second_leader() {
        let mut sets = UnionFind::new(4);
        sets.push();
        for (member, other) in [(0, 1), (4, 3), (0, 4), (1, 0)] {
            sets.merge_into(member, other);
        }
        assert_eq!(
            [0, 1, 2, 3, 4].map(|member| sets.leader(member)),
            [3, 3, 2, 3, 3]
        );
        assert_eq!(sets.set_count(), 2);
    }
}
