mod advice;
mod audit;
mod review;
