export interface Piece {
    text: string;
    isChanged: boolean;
}
export declare function changedWords(before: string, after: string): [before: Piece[], after: Piece[]];
