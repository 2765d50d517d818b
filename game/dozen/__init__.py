"""The Dirty Dozen: Plink the Can, The Duel and Shoot Out."""
