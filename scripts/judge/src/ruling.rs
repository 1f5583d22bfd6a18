pub mod compare;
pub mod score;
pub mod stock;
pub mod verdict;
