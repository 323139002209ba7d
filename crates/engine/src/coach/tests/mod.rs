mod advice;
mod audit;
mod grade;
mod review;
mod truth;
