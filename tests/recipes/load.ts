import { pathToFileURL } from 'node:url';
import { recipe, writeModule } from '../../scripts/examples.ts';

/** What the text of a recipe exports. It runs on the built package. */
export const loadRecipe = (title) => import(pathToFileURL(writeModule(recipe(title), 'recipes')).href);
