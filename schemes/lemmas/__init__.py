"""The lemmas and remarks of the paper on balls, as statements to certify."""
